// The solver, off the page's thread. Its code and tables load at the first call.
// A call rejects with its signal's reason, with a PuzzleError for an unsolvable board, or with a SolverFailure.
import type { PlayedGame, Review, ReviewProgress, Step } from '../../coach/index.ts';
import { type Board, requireSolvable } from '../../puzzle/index.ts';
import type { Progress, Solution } from '../../solver/index.ts';
import { connect } from './connection.ts';
import type { TaskOptions } from './protocol.ts';

export { SolverFailure } from './connection.ts';

const run = connect(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

interface Timed<Report> extends TaskOptions<Report> {
  /** Set-up is not counted. The defaults are those of `Solver.solve` and `reviewGame`. */
  readonly timeLimitMs?: number | undefined;
}

export async function solveInWorker(
  board: Board,
  { timeLimitMs, ...options }: Timed<Progress> = {},
): Promise<Solution> {
  return run('solve', { board: requireSolvable(board), timeLimitMs }, options);
}

/** The coach's steps. Progress grows from 0 to 1. */
export async function explainInWorker(board: Board, options: TaskOptions<number>): Promise<Step[]> {
  return run('explain', requireSolvable(board), options);
}

/** The moves must be legal. */
export async function reviewInWorker(
  { start, moves }: PlayedGame,
  { timeLimitMs, ...options }: Timed<ReviewProgress>,
): Promise<Review> {
  return run('review', { game: { start: requireSolvable(start), moves }, timeLimitMs }, options);
}
