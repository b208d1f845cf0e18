import { type Board, makeBoard, parseBoard } from '../../puzzle/index.ts';
import type { Solution, Solver, TableSize } from '../types.ts';

export type { Solution } from '../types.ts';

export interface SolveOptions {
  /** Return the best answer found in this time. The default is no limit up to 12 cells and on 4×4, else 1000. */
  readonly timeLimitMs?: number | undefined;
  /** Aborting it rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** The large tables make hard 4×4 boards much quicker, for more memory and a longer first set-up. */
  readonly tables?: TableSize | undefined;
}

const solvers = new Map<TableSize, Promise<Solver>>();

/** The solver of this thread, with its tables cached on disk. Its code is loaded on first use. */
export function nodeSolver(tables: TableSize = 'small'): Solver {
  if (tables !== 'small' && tables !== 'large') throw new RangeError("tables must be 'small' or 'large'.");
  const load = async (): Promise<Solver> => {
    const [{ createSolver }, { nodeHost }] = await Promise.all([import('../solver.ts'), import('./host.ts')]);
    return createSolver(nodeHost(tables));
  };
  const loaded = (): Promise<Solver> => {
    if (!solvers.has(tables)) solvers.set(tables, load());
    return solvers.get(tables)!;
  };
  return {
    solve: async (board, options) => (await loaded()).solve(board, options),
    prepare: async (size, options) => (await loaded()).prepare(size, options),
  };
}

/** Finds a shortest solution of a 4×4 board or one of up to 12 cells, and a short one of any other. */
export async function solve(
  board: Board | string,
  { timeLimitMs, signal, tables }: SolveOptions = {},
): Promise<Solution> {
  if (typeof board !== 'string' && !Array.isArray(board?.tiles)) {
    throw new TypeError("solve takes a board, or its text such as '1 2 3/4 5 6/7 0 8'.");
  }
  const checked = typeof board === 'string' ? parseBoard(board) : makeBoard(board, board.tiles);
  return nodeSolver(tables).solve(checked, { timeLimitMs, signal });
}
