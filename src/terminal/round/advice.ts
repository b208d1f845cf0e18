import { isDeepStrictEqual } from 'node:util';
import { type Hint, hintFor, phrasebook, shortestHint } from '../../coach/index.ts';
import { type Board, type Direction, OPPOSITE } from '../../puzzle/index.ts';
import text from '../../words/compiled/terminal.ts';
import { placeOf } from './reader.ts';

/** A solver's way home from the board as it stands. */
export interface Way {
  readonly moves: readonly Direction[];
  readonly optimal: boolean;
}

/** A hint for the board as it stands, and how much of it the player has asked for. */
export interface Advice {
  readonly hint: Hint;
  readonly stage: 'goal' | 'idea' | 'move';
  /** Present if the hint is of the shortest way, and not of the method. */
  readonly way?: Way;
}

/** The advice after one more press of H. None on a solved board. */
export function moreAdvice(board: Board, advice: Advice | undefined): Advice | undefined {
  if (advice && !advice.way) return { ...advice, stage: advice.stage === 'goal' ? 'idea' : 'move' };
  const hint = hintFor(board);
  return hint && { hint, stage: 'goal' };
}

/** A way has no idea to teach, so it names the move at once. */
export function wayAdvice(board: Board, way: Way): Advice | undefined {
  const hint = shortestHint(board, way.moves, way.optimal);
  return hint && { hint, stage: 'move', way };
}

/**
 * After a move the idea and the move are stale, but the goal stays up for as long as it is still the goal.
 * A way stays while it is followed, which keeps the unproven ways of a large board from leading in a circle.
 */
export function adviceAfterMove(board: Board, move: Direction, { way, hint: before }: Advice): Advice | undefined {
  if (way) return move === way.moves[0] ? wayAdvice(board, { ...way, moves: way.moves.slice(1) }) : undefined;
  const hint = hintFor(board);
  return hint && isDeepStrictEqual(hint.step.goal, before.step.goal) ? { hint, stage: 'goal' } : undefined;
}

export const goalText = ({ hint }: Advice): string => phrasebook.goal(hint.step.goal);

export function adviceText(advice: Advice): string {
  const { hint, stage } = advice;
  if (stage === 'goal') return goalText(advice);
  if (stage === 'idea') return phrasebook.idea(hint);
  // The coach says where the tile goes, and the key moves the gap the other way.
  return `${phrasebook.move(hint)} ${text.hint.press({ way: OPPOSITE[hint.move.direction] })}`;
}

export const nextOffer = ({ stage, way }: Advice): string => (way ? text.hint.moreOfWay : text.hint.more[stage]);

/** What the full screen lights up, in words. */
function litPlaces(board: Board, { hint: { step } }: Advice): string[] {
  return step.tiles.map((tile, index) => {
    const to = placeOf(board, step.cells[index]!);
    return text.hint.places({ tile, ...placeOf(board, board.tiles.indexOf(tile)), toRow: to.row, toColumn: to.column });
  });
}

/** All of a hint, for a player who sees no screen. */
export const spokenAdvice = (board: Board, advice: Advice): string[] => [
  ...(advice.way ? [goalText(advice)] : []),
  adviceText(advice),
  ...(advice.stage === 'goal' ? litPlaces(board, advice) : []),
  nextOffer(advice),
];
