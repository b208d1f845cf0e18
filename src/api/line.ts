import { API_ROOT } from './constants.ts';
import { ApiError, type ErrorCode, type ErrorValues } from './errors.ts';

/** As much of `fetch` as the client needs. The caller adds its own time limit with an abort signal. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string },
) => Promise<Reply>;

interface Reply {
  readonly status: number;
  readonly headers?: { get(name: string): string | null };
  text(): Promise<string>;
}

export interface ClientOptions {
  /** Where the game is served, such as `http://localhost:8015`. */
  readonly server: string;
  readonly fetch: Fetch;
  readonly token?: string | undefined;
}

/**
 * Sends one request, and rejects with an `ApiError` and nothing else. Whatever answers at an address need not be a
 * Shuffle server, as a hotel's sign-in page is not, so an answer counts only if it is `sensible`.
 */
export type Line = <T>(
  method: string,
  path: string,
  sensible: (answer: NoInfer<T>) => unknown,
  body?: object,
) => Promise<T>;

/** One wrong header must not silence a device for days. */
const LONGEST_RETRY_AFTER_MS = 3_600_000;
/** With these a proxy says "not now", whatever its body says. */
const PASSING_STATUSES = [408, 429, 502, 503, 504];

/** `Retry-After` holds seconds or a date. A date is set against the answer's own, as this device's may be wrong. */
function retryAfterMsOf({ headers }: Reply): number {
  const header = headers?.get('retry-after') ?? '';
  const sentAt = Date.parse(headers?.get('date') ?? '') || Date.now();
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - sentAt;
  return ms > 0 ? Math.min(ms, LONGEST_RETRY_AFTER_MS) : 0;
}

interface ErrorBody {
  readonly error?: { readonly code?: ErrorCode; readonly message: string; readonly values?: ErrorValues };
}

/** A gateway's own errors are not spelled like ours, and must not pass for the server's last word. */
function failureOf(server: string, reply: Reply | undefined, body: ErrorBody | undefined): ApiError {
  const retryAfterMs = reply ? retryAfterMsOf(reply) : 0;
  const { code, message = '', values } = body?.error ?? {};
  if (reply && code && /^[a-z-]+$/.test(code)) {
    const error = new ApiError(code, message, values, retryAfterMs);
    if (error.temporary || !PASSING_STATUSES.includes(reply.status)) return error;
  }
  return new ApiError('unreachable', `No Shuffle server answered at ${server}.`, {}, retryAfterMs);
}

export function openLine({ server, fetch, token }: ClientOptions): Line {
  const root = server.replace(/\/+$/, '') + API_ROOT;
  return async <T>(method: string, path: string, sensible: (answer: T) => unknown, body?: object) => {
    const headers: Record<string, string> = {};
    if (token) headers.authorization = `Bearer ${token}`;
    if (body) headers['content-type'] = 'application/json';
    let reply: Reply | undefined;
    let answer: unknown;
    try {
      reply = await fetch(root + path, { method, headers, ...(body && { body: JSON.stringify(body) }) });
      if (reply.status !== 204) answer = JSON.parse(await reply.text());
      if (reply.status < 300 && sensible(answer as T)) return answer as T;
    } catch {
      // No answer, or one of the wrong shape.
    }
    throw failureOf(server, reply, answer as ErrorBody | undefined);
  };
}
