import { type ApiError, type FailureCode, MAX_NAME_LENGTH } from '../../api/index.ts';
import { MAX_MOVES, MAX_MOVES_PER_SECOND, MAX_TIME_MS } from '../../scoring/index.ts';
import text from '../../words/compiled/terminal-server.ts';

/** An older server sends no values. */
const USUAL_VALUES: Partial<Record<FailureCode, object>> = {
  'rate-limited': { seconds: 60 },
  'unknown-code': { minutes: 10 },
  'name-too-long': { limit: MAX_NAME_LENGTH },
  'too-many-moves': { limit: MAX_MOVES },
  'too-fast': { limit: MAX_MOVES_PER_SECOND },
  'too-slow': { minutes: Math.ceil(MAX_TIME_MS / 60_000) },
};

/** Why a request failed, in whole sentences. */
export function failureText({ code, values }: ApiError, server: string): string {
  const { failure } = text;
  const message = Object.hasOwn(failure, code) ? failure[code as keyof typeof failure] : failure.other;
  return typeof message === 'string' ? message : message({ ...USUAL_VALUES[code], ...values, code, server } as never);
}
