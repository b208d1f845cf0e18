import { isDeepStrictEqual } from 'node:util';
import { type Hint, hintFor } from '../../coach/index.ts';
import { type Board, OPPOSITE } from '../../puzzle/index.ts';
import { messages } from '../messages.ts';
import { placeOf } from './reader.ts';

const STAGES = ['goal', 'idea', 'move'] as const;

/** A hint for the board as it stands, and how much of it the player has asked for. */
export interface Advice {
  readonly hint: Hint;
  readonly stage: (typeof STAGES)[number];
}

/** The advice after one more press of H. None on a solved board. */
export function moreAdvice(board: Board, advice: Advice | undefined): Advice | undefined {
  if (advice) return { ...advice, stage: advice.stage === 'goal' ? 'idea' : 'move' };
  const hint = hintFor(board);
  return hint && { hint, stage: 'goal' };
}

/** After a move the idea and the move are stale, but the goal stays up for as long as it is still the goal. */
export function adviceAfterMove(board: Board, advice: Advice): Advice | undefined {
  const hint = hintFor(board);
  return hint && isDeepStrictEqual(hint.step.goal, advice.hint.step.goal) ? { hint, stage: 'goal' } : undefined;
}

export function adviceText({ hint, stage }: Advice): string {
  const { coach } = messages;
  if (stage === 'goal') return coach.goal(hint.step.goal);
  if (stage === 'idea') return coach.idea(hint);
  // The coach says where the tile goes, and the key moves the gap the other way.
  return `${coach.move(hint)} ${messages.hint.press(OPPOSITE[hint.move.direction])}`;
}

export const nextOffer = ({ stage }: Advice): string => messages.hint.more[STAGES.indexOf(stage)]!;

/** What the full screen lights up, in words. */
export function litPlaces(board: Board, { hint: { step } }: Advice): string[] {
  return step.tiles.map((tile, index) =>
    messages.hint.places(tile, placeOf(board, board.tiles.indexOf(tile)), placeOf(board, step.cells[index]!)),
  );
}
