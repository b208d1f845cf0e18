import type { Board } from '../../puzzle/index.ts';
import { lazySolvers, type SolveOptions, solveWith } from '../library.ts';
import type { Solution } from '../types.ts';

export type { SolveOptions } from '../library.ts';
export type { Solution } from '../types.ts';

/** The solver of this thread, with its tables cached on disk. Its code is loaded on first use. */
export const nodeSolver = /* @__PURE__ */ lazySolvers(async (tables) => (await import('./host.ts')).nodeHost(tables));

/** Finds a shortest solution of a 4×4 board or one of up to 12 cells, and a short one of any other. */
export const solve = (board: Board | string, options?: SolveOptions): Promise<Solution> =>
  solveWith(nodeSolver, board, options);
