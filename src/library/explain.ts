// The coach's method, to any goal with its gap in a corner.
import { methodSteps, phrasebook, type Step } from '../coach/index.ts';
import {
  type Board,
  type Direction,
  type Goal,
  requireSolvableTo,
  type Turning,
  toUsualGoal,
} from '../puzzle/index.ts';
import text from '../words/compiled/turned.ts';

export interface Explanation {
  /** The steps' moves, joined. */
  readonly moves: Direction[];
  /** `goal` is a sentence that says what the step achieves. */
  readonly steps: { readonly goal: string; readonly moves: Direction[] }[];
}

/** The coach speaks of the turned board, so its tiles get their names back, and its sides may change places. */
export function sentenceOf({ goal }: Step, { tile, direction }: Turning): string {
  const [flipsRows, flipsColumns] = [direction('U') !== 'U', direction('L') !== 'L'];
  if (goal.kind === 'corner' && (flipsRows || flipsColumns)) {
    const corner = `${flipsRows ? 'bottom' : 'top'}${flipsColumns ? 'Right' : 'Left'}`;
    return text.corner({ tile: tile(goal.tile), corner });
  }
  if ('side' in goal && (goal.side === 'below' ? flipsRows : flipsColumns)) {
    const tiles = { tile: tile(goal.tile), other: tile(goal.kind === 'place' ? goal.neighbour : goal.partner) };
    return goal.side === 'below' ? text.above(tiles) : text.left(tiles);
  }
  return phrasebook.goal({
    ...goal,
    ...('tile' in goal && { tile: tile(goal.tile) }),
    ...('partner' in goal && { partner: tile(goal.partner) }),
    ...('neighbour' in goal && { neighbour: tile(goal.neighbour) }),
    ...('tiles' in goal && { tiles: goal.tiles.map(tile) }),
  });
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
