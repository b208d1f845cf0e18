import { type Board, cellCount, formatSize, requireSolvable, type Size, sameSize } from '../puzzle/index.ts';
import { ConflictSearch } from './optimal/conflict-search.ts';
import { TableSearch } from './optimal/table-search.ts';
import { proveAlone, race } from './race.ts';
import { createShelf, type TableSource } from './shelf.ts';
import { completeTable, isSmall, shortestSolution } from './small.ts';
import type { ExactSolver, Host, PrepareOptions, Proof, Solver } from './types.ts';
import { throwIfAborted } from './work.ts';

export const DEFAULT_TIME_LIMIT_MS = 1000;
/** By then the beams have done all they can for a board that has tables. */
const BEAM_LIMIT_WITH_TABLES_MS = 400;
/** Without tables, a proof seldom gets further than this above its first bound. */
const PROVABLE_EXCESS = 18;

/** Whether `solve` proves its answer when given no time limit: 4×4, and every board of up to 12 cells. */
export const canSolveOptimally = (size: Size): boolean =>
  cellCount(size) <= 12 || (size.width === 4 && size.height === 4);

export const needsTables = (size: Size): boolean => canSolveOptimally(size) && !isSmall(size);

function lookUpSmall(board: Board): Proof {
  const solution = shortestSolution(board);
  return { nodes: 0, bound: solution.length, solution, advance: () => {} };
}

/** Make one and keep it: it holds the tables that it has loaded. */
export function createSolver(host: Host, tablesFor: TableSource = createShelf(host)): Solver {
  async function prepare(size: Size, options: PrepareOptions = {}): Promise<ExactSolver> {
    throwIfAborted(options.signal);
    if (isSmall(size)) completeTable(size);
    const tables = isSmall(size) ? undefined : await tablesFor(size, options);
    return {
      prove(board, atLeast = 0) {
        if (!sameSize(board, size)) {
          throw new RangeError(`These tables are for ${formatSize(size)}, but the board is ${formatSize(board)}.`);
        }
        return tables ? new TableSearch(tables, requireSolvable(board), atLeast) : lookUpSmall(board);
      },
    };
  }

  return {
    prepare,
    async solve(board, options = {}) {
      const { timeLimitMs = canSolveOptimally(board) ? Infinity : DEFAULT_TIME_LIMIT_MS } = options;
      if (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0)) {
        throw new RangeError('timeLimitMs must be a number of milliseconds, 0 or more.');
      }
      requireSolvable(board);
      if (!canSolveOptimally(board)) {
        const proofShare = (excess: number): number => (excess <= PROVABLE_EXCESS ? 1 / 3 : 1 / 50);
        return race(host, board, new ConflictSearch(board), {
          ...options,
          timeLimitMs,
          beamLimitMs: Infinity,
          proofShare,
        });
      }
      const exact = await prepare(board, options);
      // Beams help only if an answer may be wanted before the proof ends.
      if (isSmall(board) || (timeLimitMs === Infinity && !options.onProgress)) {
        return proveAlone(host, exact, board, options.signal);
      }
      const rules = { ...options, timeLimitMs, beamLimitMs: BEAM_LIMIT_WITH_TABLES_MS, proofShare: () => 2 / 3 };
      return race(host, board, exact.prove(board), rules);
    },
  };
}
