import { elapsedMs, type Game } from '../game/index.ts';
import { cellCount, type Size } from '../puzzle/index.ts';

/** The last millisecond that still reads 99:59. */
export const MAX_TIME_MS = 100 * 60_000 - 1;
export const MAX_MOVES = 9_999;

/** Small boards stop their display at the limits. Large ones can honestly take longer. */
export const hasLimits = (size: Size): boolean => cellCount(size) <= 25;

/** Whether a game on a freshly drawn board may set a record. */
export function countsForRecord(game: Game): boolean {
  const timeMs = elapsedMs(game);
  const withinLimits = !hasLimits(game.start) || (timeMs <= MAX_TIME_MS && game.moves <= MAX_MOVES);
  return game.status === 'solved' && !game.hinted && timeMs > 0 && withinLimits;
}
