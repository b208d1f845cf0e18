import type { Step } from '../../../coach/index.ts';
import { type Board, type Direction, manhattanDistance } from '../../../puzzle/index.ts';
import type { Solution } from '../../../solver/index.ts';
import { explainInWorker, solveInWorker } from '../../engine/index.ts';
import type { Work } from '../../engine/use-task.ts';

export type Way = 'shortest' | 'steps';

export interface Search {
  /** The best answer so far. */
  readonly moves?: readonly Direction[];
  readonly optimal?: boolean;
  /** No solution is shorter. */
  readonly atLeast?: number;
  readonly steps?: readonly Step[];
  /** How far the solver's tables or the coach's steps have come, while they are being made. */
  readonly done?: number | undefined;
}

/** Started again, it keeps the answer that it has, and looks for a shorter one until it is stopped. */
export const findShortest =
  (board: Board): Work<Search> =>
  async (signal, update, { moves, atLeast = manhattanDistance(board) }) => {
    let best = moves;
    const consider = (solution: Solution): void => {
      if (!best || solution.moves.length < best.length) best = solution.moves;
      update({ moves: best, optimal: solution.optimal, done: undefined });
    };
    update({ atLeast });
    consider(
      await solveInWorker(board, {
        signal,
        timeLimitMs: moves && Infinity,
        onProgress(progress) {
          if (progress.kind === 'tables') update({ done: progress.done });
          else if (progress.kind === 'solution') consider(progress.solution);
          else update({ atLeast: Math.max(atLeast, progress.atLeast), done: undefined });
        },
      }),
    );
  };

export const findSteps =
  (board: Board): Work<Search> =>
  async (signal, update) => {
    const steps = await explainInWorker(board, { signal, onProgress: (done) => update({ done }) });
    update({ steps, moves: steps.flatMap(({ moves }) => moves) });
  };
