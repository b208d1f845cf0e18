import type { ErrorCode } from './error-codes.ts';

export * from './error-codes.ts';

/** The client adds `unreachable`: no answer came in time, or it did not come from a Shuffle server. */
export type FailureCode = ErrorCode | 'unreachable';

/** The figures in a message, so that a client can word it in another language. */
export type ErrorValues = Readonly<Record<string, string | number>>;

const TEMPORARY: readonly FailureCode[] = ['unreachable', 'unavailable', 'internal', 'rate-limited'];

/** A request that failed. A route throws it, and the client throws it again at the other end. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: FailureCode;
  readonly values: ErrorValues;
  /** How long the answer's `Retry-After` header asked the client to wait, or 0. */
  readonly retryAfterMs: number;

  constructor(code: FailureCode, message: string, values: ErrorValues = {}, retryAfterMs = 0) {
    super(message);
    this.code = code;
    this.values = values;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the same request may succeed later. */
  get temporary(): boolean {
    return TEMPORARY.includes(this.code);
  }
}
