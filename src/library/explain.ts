// The coach's method, to any goal with its gap in a corner.
import { methodSteps, sentenceOf } from '../coach/index.ts';
import { type Board, type Direction, type Goal, requireSolvableTo, toUsualGoal } from '../puzzle/index.ts';
import text from '../words/compiled/turned.ts';

export interface Explanation {
  /** The steps' moves, joined. */
  readonly moves: Direction[];
  /** `goal` is a sentence that says what the step achieves. */
  readonly steps: { readonly goal: string; readonly moves: Direction[] }[];
}

export function explainToGoal(board: Board, goal?: Goal): Explanation {
  const turning = toUsualGoal(requireSolvableTo(board, goal), goal);
  if (!turning) throw new RangeError(text.unreachable);
  const steps = methodSteps(turning.board).map((step) => ({
    goal: sentenceOf(step, turning),
    moves: step.moves.map(turning.direction),
  }));
  return { moves: steps.flatMap(({ moves }) => moves), steps };
}
