import { setImmediate } from 'node:timers/promises';
import { type Board, parseBoard } from '../../puzzle/index.ts';
import { createSolver, type Solution, type Solver, type TableSize } from '../index.ts';

export type { Solution } from '../index.ts';

export interface SolveOptions {
  /** Return the best answer found in this time. The default is no limit up to 12 cells and on 4×4, else 1000. */
  readonly timeLimitMs?: number | undefined;
  /** Aborting it rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** The large tables make hard 4×4 boards much quicker, for more memory and a longer first set-up. */
  readonly tables?: TableSize | undefined;
}

/** The solver of this thread, with its tables cached on disk. */
export function nodeSolver(tables: TableSize = 'small'): Solver {
  return createSolver({ now: () => performance.now(), pause: setImmediate, tables });
}

/** Finds a shortest solution of a 4×4 board or one of up to 12 cells, and a short one of any other. */
export async function solve(board: Board | string, options: SolveOptions = {}): Promise<Solution> {
  return nodeSolver(options.tables).solve(typeof board === 'string' ? parseBoard(board) : board, options);
}
