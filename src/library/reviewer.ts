import type { Review } from '../coach/index.ts';
import type { Board, Direction, Goal } from '../puzzle/index.ts';
import type { StopSignal } from '../solver/index.ts';
import type { SolverSource } from '../solver/library.ts';
import { portableHost } from '../solver/portable.ts';
import { boardOf, goalOf, movesOf } from './arguments.ts';

export interface ReviewOptions {
  /** `gap-last` (the default), `gap-first`, `snail`, a board, or a board's text. */
  readonly goal?: Goal | string | undefined;
  /** What takes longer is left unproven. The default is 30000, or 2000 for a board too large to prove. */
  readonly timeLimitMs?: number | undefined;
  /** Aborting it rejects the promise with the signal's reason. */
  readonly signal?: StopSignal | undefined;
}

/** Compares a game with the shortest way, and finds each move that led away from the goal. */
export type Reviewer = (
  board: Board | string,
  moves: readonly Direction[] | string,
  options?: ReviewOptions,
) => Promise<Review>;

/** The library's `review` on a platform's solver. The coach is loaded on first use. */
export function reviewer(solverFor: SolverSource): Reviewer {
  return async (board, moves, { goal, timeLimitMs, signal } = {}) => {
    if (timeLimitMs !== undefined && (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0))) {
      throw new RangeError('timeLimitMs must be a number of milliseconds, 0 or more.');
    }
    const game = { start: boardOf(board), moves: movesOf(moves) };
    const { reviewGame } = await import('../coach/review/index.ts');
    return reviewGame(game, { solver: solverFor(), host: portableHost, goal: goalOf(goal), timeLimitMs, signal });
  };
}
