// A plan is the tiles to slide, in order: for a child, easier to hold in mind than directions.
import { slideFromCell } from '../../puzzle/index.ts';
import { type Attempt, attemptHint, isDone, isOnTrack, playMove, rewind } from './attempt.ts';

/** Plays a plan from the start, as far as it goes: to the goal, or to a tile that does not touch the gap. */
export function followPlan(attempt: Attempt, plan: readonly number[]): Attempt {
  let played = rewind(attempt);
  for (const tile of plan) {
    const slide = slideFromCell(played.board, played.board.tiles.indexOf(tile));
    if (slide?.count !== 1) break;
    played = playMove(played, slide.direction);
  }
  return played;
}

/** The part of a plan that lies on a shortest way, with the next tile of that way added. */
export function helpPlan(attempt: Attempt, plan: readonly number[]): number[] {
  for (let length = plan.length; ; length--) {
    const kept = plan.slice(0, length);
    const played = followPlan(attempt, kept);
    if (played.moves.length < length || !isOnTrack(played)) continue;
    return isDone(played) ? kept : [...kept, attemptHint(played)!.move.tile];
  }
}
