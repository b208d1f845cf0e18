import { elapsedMs, type Recording, replayRecording } from '../game/index.ts';
import { type Board, manhattanDistance, parseSize, type Random, scramble } from '../puzzle/index.ts';
import { MAX_MOVES, MAX_TIME_MS } from './limits.ts';
import type { Result } from './order.ts';

export const RANKED_SIZES = ['3x3', '4x4', '5x5'] as const;
export type RankedSize = (typeof RANKED_SIZES)[number];

export const isRankedSize = (size: string): size is RankedSize => (RANKED_SIZES as readonly string[]).includes(size);

/** Without a floor on difficulty, records would go to whoever restarts until a nearly solved board comes. */
export const LEAST_DISTANCE: Readonly<Record<RankedSize, number>> = { '3x3': 12, '4x4': 30, '5x5': 60 };

/** How far the player's clock and the server's may differ at no cost. */
export const LAG_ALLOWANCE_MS = 1000;
export const MAX_MOVES_PER_SECOND = 100;

/** Draws uniformly among the solvable boards that are hard enough to rank. */
export function drawRankedBoard(size: RankedSize, random: Random): Board {
  for (;;) {
    const board = scramble(parseSize(size), random);
    if (manhattanDistance(board) >= LEAST_DISTANCE[size]) return board;
  }
}

export type Refusal =
  | { readonly code: 'times-mismatch'; readonly moves: number; readonly times: number }
  | { readonly code: 'illegal-move' | 'time-backwards' | 'moves-after-solved'; readonly position: number }
  | { readonly code: 'too-many-moves' | 'not-solved' | 'zero-time' | 'time-ahead' | 'too-fast' | 'too-slow' };

export interface RankedResult extends Result {
  readonly slides: number;
}

/** Replays a log and gives its ranked result. `serverMs` runs from the board's issue to the log's arrival. */
export function judge(recording: Recording, serverMs: number): RankedResult | Refusal {
  const { moves, times } = recording;
  if (moves.length > MAX_MOVES) return { code: 'too-many-moves' };
  if (moves.length !== times.length) return { code: 'times-mismatch', moves: moves.length, times: times.length };

  const { game, refusedAt } = replayRecording(recording);
  if (refusedAt !== undefined) {
    const position = refusedAt + 1;
    if (game.status === 'solved') return { code: 'moves-after-solved', position };
    return { code: times[refusedAt]! >= (times[refusedAt - 1] ?? 0) ? 'illegal-move' : 'time-backwards', position };
  }
  if (game.status !== 'solved') return { code: 'not-solved' };

  const clientMs = Math.floor(elapsedMs(game));
  const timeMs = Math.max(clientMs, serverMs - LAG_ALLOWANCE_MS);
  if (clientMs === 0) return { code: 'zero-time' };
  if (timeMs > MAX_TIME_MS) return { code: 'too-slow' };
  if (clientMs > serverMs + LAG_ALLOWANCE_MS) return { code: 'time-ahead' };
  if (game.moves * 1000 > timeMs * MAX_MOVES_PER_SECOND) return { code: 'too-fast' };
  return { timeMs, moves: game.moves, slides: game.slides };
}
