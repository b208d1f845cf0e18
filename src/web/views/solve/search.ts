import { sentenceOf } from '../../../coach/index.ts';
import { applyMoves, type Direction, isAtGoal, PuzzleError, parseMoves, toUsualGoal } from '../../../puzzle/index.ts';
import { canSolveOptimally, lengthIn, type Solution } from '../../../solver/index.ts';
import { explainInWorker, solveInWorker } from '../../engine/index.ts';
import type { Work } from '../../engine/use-task.ts';
import type { KeptAnswer } from './kept.ts';
import type { Question } from './question.ts';

/** A step of the coach's, in words and in the board's own tiles and cells. */
export interface GuideStep {
  readonly sentence: string;
  readonly tiles: readonly number[];
  readonly cells: readonly number[];
  readonly moves: readonly Direction[];
}

export interface Search {
  /** The best answer so far. */
  readonly moves?: readonly Direction[];
  readonly optimal?: boolean;
  /** No solution is shorter, in the metric that was asked for. */
  readonly atLeast?: number;
  readonly steps?: readonly GuideStep[];
  /** How far the solver's tables or the coach's steps have come, while they are being made. */
  readonly done?: number | undefined;
}

/** With tables that fit a phone, proving the fewest slides can take minutes. */
const SLIDES_MS = 10_000;

/** Storage is open to anybody's edits, so a kept answer is believed only if it solves the board. */
export function revive(kept: KeptAnswer | undefined, { board, goal }: Question): Search {
  try {
    const moves = kept && parseMoves(kept.moves);
    return moves && isAtGoal(applyMoves(board, moves), goal) ? { ...kept, moves } : {};
  } catch (error) {
    if (error instanceof PuzzleError) return {};
    throw error;
  }
}

/** It keeps an answer that it has. If `longer`, it looks for a shorter one until it is stopped. */
export const findShortest =
  ({ board, goal, metric }: Question, longer: () => boolean): Work<Search> =>
  async (signal, update, { moves: best, atLeast = 0 }) => {
    if (best && !longer()) return;
    function consider({ moves, optimal, ...found }: Solution): void {
      if (!best || lengthIn(metric, moves) < lengthIn(metric, best)) best = moves;
      atLeast = Math.max(atLeast, found.atLeast);
      update({ moves: best, optimal, atLeast, done: undefined });
    }
    const usualLimit = metric === 'slides' && canSolveOptimally(board) ? SLIDES_MS : undefined;
    consider(
      await solveInWorker(board, {
        goal,
        metric,
        signal,
        timeLimitMs: best ? Infinity : usualLimit,
        onProgress(progress) {
          if (progress.kind === 'tables') update({ done: progress.done });
          else if (progress.kind === 'solution') consider(progress.solution);
          else update({ atLeast: (atLeast = Math.max(atLeast, progress.atLeast)), done: undefined });
        },
      }),
    );
  };

/** Finds none for a goal that the coach's method cannot reach. */
export const findSteps =
  ({ board, goal }: Question): Work<Search> =>
  async (signal, update) => {
    const turning = toUsualGoal(board, goal);
    if (!turning) return;
    const found = await explainInWorker(turning.board, { signal, onProgress: (done) => update({ done }) });
    const steps = found.map((step) => ({
      sentence: sentenceOf(step, turning),
      tiles: step.tiles.map(turning.tile),
      cells: step.cells.map(turning.cell),
      moves: step.moves.map(turning.direction),
    }));
    update({ steps, moves: steps.flatMap(({ moves }) => moves) });
  };
