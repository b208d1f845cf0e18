import { API_ROOT } from './constants.ts';
import { ApiError, type ErrorCode, type ErrorValues } from './errors.ts';

/** As much of `fetch` as the client needs. The caller adds its own time limit with an abort signal. */
export type Fetch = (
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string },
) => Promise<{ status: number; text(): Promise<string> }>;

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

interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly values?: ErrorValues;
}

export function openLine({ server, fetch, token }: ClientOptions): Line {
  const root = server.replace(/\/+$/, '') + API_ROOT;
  return async (method, path, sensible, body) => {
    const headers: Record<string, string> = {};
    if (token) headers.authorization = `Bearer ${token}`;
    if (body) headers['content-type'] = 'application/json';
    let failure: Failure | undefined;
    try {
      const response = await fetch(root + path, { method, headers, ...(body && { body: JSON.stringify(body) }) });
      const answer = response.status === 204 ? undefined : JSON.parse(await response.text());
      if (response.status < 300 && sensible(answer)) return answer;
      // A gateway's own errors are not spelled like ours, and must not pass for the server's last word.
      if (/^[a-z-]+$/.test(answer.error.code ?? '')) failure = answer.error;
    } catch {
      // No answer, or one of the wrong shape.
    }
    throw failure
      ? new ApiError(failure.code, failure.message, failure.values)
      : new ApiError('unreachable', `No Shuffle server answered at ${server}.`);
  };
}
