// The solver, off the page's thread. Its code and tables load at the first call.
import { type Board, requireSolvable } from '../../puzzle/index.ts';
import type { Progress, Solution } from '../../solver/index.ts';
import { connect, type TaskOptions } from './connection.ts';

export { SolverFailure } from './connection.ts';

const run = connect(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

interface SolveOptions extends TaskOptions<Progress> {
  /** Set-up is not counted. The default is no limit where the answer can be proven, and one second elsewhere. */
  readonly timeLimitMs?: number | undefined;
}

/** Rejects with the signal's reason, a `PuzzleError` for an unsolvable board, or a `SolverFailure`. */
export async function solveInWorker(board: Board, { timeLimitMs, ...options }: SolveOptions = {}): Promise<Solution> {
  return run('solve', { board: requireSolvable(board), timeLimitMs }, options);
}
