import { cellCount, manhattanDistance, type Size } from '../puzzle/index.ts';
import { shortestWithin } from './optimal/search.ts';
import { quickSolution } from './short/reduction.ts';
import { isSmall, shortestSolution } from './small.ts';
import type { ExactSolver, Host, Solver } from './types.ts';
import { keepGoing } from './work.ts';

export const DEFAULT_TIME_LIMIT_MS = 1000;

/** Whether `solve` proves its answer when given no time limit: 4×4, and every board of up to 12 cells. */
export const canSolveOptimally = (size: Size): boolean =>
  cellCount(size) <= 12 || (size.width === 4 && size.height === 4);

/** Make one and keep it: it holds the tables that it has loaded. */
export function createSolver(host: Host): Solver {
  const exact: ExactSolver = {
    lowerBound: manhattanDistance,
    solveWithin(board, maxMoves, { maxNodes = Infinity, timeLimitMs = Infinity } = {}) {
      const tally = { nodes: 0 };
      const deadline = host.now() + timeLimitMs;
      const work = shortestWithin(board, maxMoves, tally);
      while (tally.nodes < maxNodes && host.now() < deadline) {
        const { done, value } = work.next();
        if (done) return value ? { kind: 'found', moves: value, ...tally } : { kind: 'none', ...tally };
      }
      return { kind: 'unknown', ...tally };
    },
  };
  return {
    prepare: async () => exact,
    async solve(board, { signal, onProgress, timeLimitMs } = {}) {
      const start = host.now();
      const deadline = start + (timeLimitMs ?? (canSolveOptimally(board) ? Infinity : DEFAULT_TIME_LIMIT_MS));
      if (isSmall(board)) return { moves: shortestSolution(board), optimal: true, nodes: 0, ms: host.now() - start };
      const best = { moves: quickSolution(board), optimal: false, nodes: 0 };
      onProgress?.({ kind: 'solution', solution: { ...best, ms: host.now() - start } });
      const work = shortestWithin(board, best.moves.length, best);
      await keepGoing(host, signal, () => {
        const { done, value } = work.next();
        if (done && value) Object.assign(best, { moves: value, optimal: true });
        return !done && host.now() < deadline;
      });
      return { ...best, ms: host.now() - start };
    },
  };
}
