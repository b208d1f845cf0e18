import type { FastifyReply, FastifyRequest } from 'fastify';

/** All that an operator learns of a request. It holds nothing that the client chose freely, and no address. */
export interface Exchange {
  readonly method: string;
  /** A route's pattern, such as `/api/v1/attempts/:id`, or `/*` for the site's files and for unknown addresses. */
  readonly route: string;
  readonly status: number;
  readonly ms: number;
}

export type Observer = (exchange: Exchange) => void;

/** nginx's code for a client that left before the whole answer was sent. */
const CLIENT_LEFT = 499;

/** Tells the observers of a request once it is over, however it ends. */
export function watch(request: FastifyRequest, { raw }: FastifyReply, observers: readonly Observer[]): void {
  const began = performance.now();
  let status = CLIENT_LEFT;
  raw.once('finish', () => {
    status = raw.statusCode;
  });
  raw.once('close', () => {
    const route = request.routeOptions.url ?? '/*';
    for (const observe of observers) observe({ method: request.method, route, status, ms: performance.now() - began });
  });
}

export function requestLog(write: (line: string) => void): Observer {
  return ({ method, route, status, ms }) =>
    write(`${new Date().toISOString()} ${method} ${route} ${status} ${ms.toFixed(1)}ms`);
}
