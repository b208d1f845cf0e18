import text from '../../words/compiled/refusals.ts';
import { ApiError } from '../errors.ts';

/** Why a request about a group, a race or a sent photo failed, in the player's language. */
export function describeRefusal(error: unknown): string {
  if (!(error instanceof ApiError)) return text.other;
  const messages = text as Record<string, string | ((values: never) => string) | undefined>;
  const message = messages[error.code === 'unavailable' ? 'unreachable' : error.code] ?? text.other;
  return typeof message === 'string' ? message : message(error.values as never);
}
