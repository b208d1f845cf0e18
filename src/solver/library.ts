// The library's `solve`, for any platform. The searches are loaded on first use.
import { type Board, type Goal, isGoalName, makeBoard, parseBoard } from '../puzzle/index.ts';
import type { Host, Metric, Solution, Solver, StopSignal, TableSize, TaskOptions } from './types.ts';

export interface SolveOptions extends TaskOptions {
  /** `gap-last` (the default), `gap-first`, `snail`, a board, or a board's text. */
  readonly goal?: Goal | string | undefined;
  /** What to make fewest: `moves` (the default) counts tiles, and `slides` counts a straight run of tiles once. */
  readonly metric?: Metric | undefined;
  /** Also list the shortest solutions, up to this many. */
  readonly all?: number | undefined;
  /** Return the best answer found in this time. The default is no limit where there are tables, else 1000. */
  readonly timeLimitMs?: number | undefined;
  /** Aborting it rejects the promise with the signal's reason. */
  readonly signal?: StopSignal | undefined;
  /** The large tables make hard 4×4 boards much quicker and prove 5×5, for more memory and a longer first set-up. */
  readonly tables?: TableSize | undefined;
}

export type SolverSource = (tables?: TableSize) => Solver;

/** Gives one solver for each size of tables. */
export function lazySolvers(hostFor: (tables: TableSize) => Promise<Host>): SolverSource {
  const solvers = new Map<TableSize, Promise<Solver>>();
  return (tables = 'small') => {
    if (tables !== 'small' && tables !== 'large') throw new RangeError("tables must be 'small' or 'large'.");
    const load = async (): Promise<Solver> => {
      const [{ createSolver }, host] = await Promise.all([import('./solver.ts'), hostFor(tables)]);
      return createSolver(host);
    };
    const loaded = (): Promise<Solver> => {
      if (!solvers.has(tables)) solvers.set(tables, load());
      return solvers.get(tables)!;
    };
    return {
      solve: async (board, options) => (await loaded()).solve(board, options),
      prepare: async (size, options) => (await loaded()).prepare(size, options),
      deal: async (size, distance, options) => (await loaded()).deal(size, distance, options),
    };
  };
}

export async function solveWith(
  solverFor: SolverSource,
  board: Board | string,
  { tables, goal, ...options }: SolveOptions = {},
): Promise<Solution> {
  if (typeof board !== 'string' && !Array.isArray(board?.tiles)) {
    throw new TypeError("solve takes a board, or its text such as '1 2 3/4 5 6/7 0 8'.");
  }
  const checked = typeof board === 'string' ? parseBoard(board) : makeBoard(board, board.tiles);
  const target = typeof goal === 'string' && !isGoalName(goal) ? parseBoard(goal) : goal;
  return solverFor(tables).solve(checked, { ...options, goal: target });
}
