import { type Board, cellCount, formatSize, requireSolvable, type Size, sameSize } from '../puzzle/index.ts';
import { ConflictSearch } from './optimal/conflict-search.ts';
import type { Proof } from './optimal/proof.ts';
import { TableSearch } from './optimal/table-search.ts';
import { NODES_PER_TURN, race } from './race.ts';
import { createShelf, type TableSource } from './shelf.ts';
import { exactDistance, isSmall, shortestSolution } from './small.ts';
import type { BoundedAnswer, Budget, Host, PrepareOptions, Solver } from './types.ts';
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

function proveWithin(host: Host, proof: Proof, maxMoves: number, budget: Budget): BoundedAnswer {
  const { maxNodes = Infinity, timeLimitMs = Infinity } = budget;
  const deadline = host.now() + timeLimitMs;
  for (;;) {
    const { nodes, bound, solution } = proof;
    if (bound > maxMoves) return { kind: 'none', nodes };
    if (solution) return { kind: 'found', moves: solution, nodes };
    if (nodes >= maxNodes || host.now() >= deadline) return { kind: 'unknown', nodes };
    proof.advance(Math.min(NODES_PER_TURN, maxNodes - nodes));
  }
}

/** Make one and keep it: it holds the tables that it has loaded. */
export function createSolver(host: Host, tablesFor: TableSource = createShelf(host)): Solver {
  async function exactProofs(size: Size, options: PrepareOptions): Promise<(board: Board) => Proof> {
    throwIfAborted(options.signal);
    if (isSmall(size)) return lookUpSmall;
    const tables = await tablesFor(size, options);
    return (board) => new TableSearch(tables, board);
  }

  return {
    async prepare(size, options = {}) {
      const prove = await exactProofs(size, options);
      const proofOf = (board: Board): Proof => {
        if (sameSize(board, size)) return prove(requireSolvable(board));
        throw new RangeError(`These tables are for ${formatSize(size)}, but the board is ${formatSize(board)}.`);
      };
      return {
        lowerBound: (board) => proofOf(board).bound,
        solveWithin: (board, maxMoves, budget = {}) => proveWithin(host, proofOf(board), maxMoves, budget),
      };
    },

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
      const prove = await exactProofs(board, options);
      if (isSmall(board)) {
        // The first look-up builds the table, which is set-up.
        exactDistance(board);
        const start = host.now();
        return { moves: shortestSolution(board), optimal: true, nodes: 0, ms: host.now() - start };
      }
      // Beams help only if an answer may be wanted before the proof ends.
      const beamLimitMs = timeLimitMs < Infinity || options.onProgress ? BEAM_LIMIT_WITH_TABLES_MS : 0;
      return race(host, board, prove(board), { ...options, timeLimitMs, beamLimitMs, proofShare: () => 2 / 3 });
    },
  };
}
