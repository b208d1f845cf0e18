import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError, ERROR_STATUS, type ErrorCode } from '../../api/index.ts';
import { DatabaseUnavailable } from '../database/database.ts';
import { BODY_LIMIT } from './body.ts';

const OUTAGE_LOG_INTERVAL_MS = 10_000;

export const notFound = (): ApiError => new ApiError('not-found', 'There is nothing at this address.');

function explain(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof DatabaseUnavailable) {
    return new ApiError('unavailable', 'The database is not answering. Try again shortly.');
  }
  const { statusCode = 500, validation, validationContext } = error as FastifyError;
  if (validation?.[0]) {
    const { instancePath, message } = validation[0];
    return new ApiError('bad-request', `${instancePath.slice(1) || validationContext}: ${message}`);
  }
  if (statusCode === 404) return notFound();
  if (statusCode === 413) {
    const message = `The request is too large: the limit is ${BODY_LIMIT} bytes.`;
    return new ApiError('too-large', message, { limit: BODY_LIMIT });
  }
  if (statusCode === 415) return new ApiError('not-json', 'Send the body as application/json.');
  if (statusCode < 500) return new ApiError('bad-request', error.message);
  return new ApiError('internal', 'The server failed. The cause is in its log.');
}

/** Answers any failure as `{error: {code, message, values?}}`. Only the server's own failures are logged. */
export function errorSender(
  log: (line: string) => void,
): (error: Error, request: FastifyRequest, reply: FastifyReply) => void {
  let outageLoggedAt = 0;
  return (error, request, reply) => {
    const { code, message, values } = explain(error);
    if (code === 'internal') log(`${request.method} ${request.routeOptions.url} failed: ${error.stack}`);
    if (code === 'unavailable' && Date.now() - outageLoggedAt > OUTAGE_LOG_INTERVAL_MS) {
      outageLoggedAt = Date.now();
      log(`The database is unavailable: ${error.message}`);
    }
    if (code === 'rate-limited') reply.header('retry-after', values.seconds);
    reply
      .header('cache-control', 'no-store')
      .code(ERROR_STATUS[code as ErrorCode])
      .send({ error: { code, message, ...(Object.keys(values).length > 0 && { values }) } });
  };
}
