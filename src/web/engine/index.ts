// The solver, off the page's thread. Its code and tables load at the first call.
// A call rejects with its signal's reason, with a PuzzleError for an unsolvable board, or with a WorkerFailure.
import type { PlayedGame, Review, ReviewProgress, Step } from '../../coach/index.ts';
import { type Board, requireSolvable, requireSolvableTo } from '../../puzzle/index.ts';
import type { Progress, Solution, SolveOptions } from '../../solver/index.ts';
import { connect, type TaskOptions } from '../platform/worker.ts';
import type { SolverTasks } from './solver.worker.ts';

const { run } = connect<SolverTasks>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);

export async function solveInWorker(
  board: Board,
  { signal, onProgress, ...asked }: SolveOptions & TaskOptions<Progress> = {},
): Promise<Solution> {
  return run('solve', { board: requireSolvableTo(board, asked.goal), ...asked }, { signal, onProgress });
}

/** The coach's steps. Progress grows from 0 to 1. */
export async function explainInWorker(board: Board, options: TaskOptions<number>): Promise<Step[]> {
  return run('explain', requireSolvable(board), options);
}

/** How many moves the coach's method takes. */
export async function coachMovesInWorker(board: Board, options: TaskOptions<number>): Promise<number> {
  return run('coachMoves', requireSolvable(board), options);
}

/** The moves must be legal. */
export async function reviewInWorker(
  { start, moves }: PlayedGame,
  { timeLimitMs, ...options }: TaskOptions<ReviewProgress> & { timeLimitMs: number | undefined },
): Promise<Review> {
  return run('review', { start: requireSolvable(start), moves, timeLimitMs }, options);
}
