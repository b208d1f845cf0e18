// A plan is the tiles to slide, in order: for a child, easier to hold in mind than directions.
import { applyMoves, type Direction, slideFromCell } from '../../puzzle/index.ts';
import { type Attempt, attemptOf, isOnTrack, roundHint } from './attempt.ts';
import type { Deal } from './deal.ts';

/** Plays a plan from the start, as far as it goes: to the goal, or to a tile that does not touch the gap. */
export function followPlan(deal: Deal, plan: readonly number[]): Attempt {
  const moves: Direction[] = [];
  let board = deal.start;
  for (const tile of plan) {
    const slide = slideFromCell(board, board.tiles.indexOf(tile));
    if (slide?.count !== 1) break;
    moves.push(slide.direction);
    board = applyMoves(board, [slide.direction]);
  }
  return attemptOf(deal, moves);
}

/** The part of a plan that lies on a shortest way, with the next tile of that way added. */
export function helpPlan(deal: Deal, plan: readonly number[]): number[] {
  for (let length = plan.length; ; length--) {
    const kept = plan.slice(0, length);
    const played = followPlan(deal, kept);
    if (played.game.moves < length || !isOnTrack(played)) continue;
    return played.game.status === 'solved' ? kept : [...kept, roundHint(deal, played.game.board)!.move.tile];
  }
}
