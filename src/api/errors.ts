/** Every error code that the server sends, with its HTTP status. */
export const ERROR_STATUS = {
  'bad-request': 400,
  unauthorized: 401,
  'not-yours': 403,
  'replay-hidden': 403,
  'not-host': 403,
  'group-locked': 403,
  'consent-needed': 403,
  'wrong-password': 403,
  'password-locked': 403,
  'photos-off': 403,
  'not-found': 404,
  'unknown-attempt': 404,
  'unknown-code': 404,
  'unknown-player': 404,
  'unknown-group-code': 404,
  'unknown-group': 404,
  'unknown-member': 404,
  'unknown-race': 404,
  'unknown-photo': 404,
  'already-finished': 409,
  'group-full': 409,
  'too-many-groups': 409,
  'name-taken': 409,
  'teacher-stays': 409,
  'race-not-started': 409,
  'race-closed': 409,
  'too-many-photos': 409,
  'photo-expired': 410,
  'photo-withdrawn': 410,
  'too-large': 413,
  'photo-too-large': 413,
  'not-json': 415,
  'name-empty': 422,
  'name-too-long': 422,
  'name-unprintable': 422,
  'name-offensive': 422,
  'name-not-generated': 422,
  'bad-notation': 422,
  'too-many-moves': 422,
  'times-mismatch': 422,
  'illegal-move': 422,
  'time-backwards': 422,
  'moves-after-solved': 422,
  'not-solved': 422,
  'zero-time': 422,
  'time-ahead': 422,
  'too-fast': 422,
  'too-slow': 422,
  'unknown-picture': 422,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
  'no-photo-space': 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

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

  constructor(code: FailureCode, message: string, values: ErrorValues = {}) {
    super(message);
    this.code = code;
    this.values = values;
  }

  /** Whether the same request may succeed later. */
  get temporary(): boolean {
    return TEMPORARY.includes(this.code);
  }
}
