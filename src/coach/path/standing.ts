// What a teacher is told of a child at this moment.
import { RING_POSITIONS } from '../lessons/attempt.ts';
import type { Deal } from '../lessons/deal.ts';
import { type Measure, measureFor } from './pace.ts';

/** Long enough to put a hand up and wait. After it the child may have left the table, so nothing is claimed. */
export const ACTIVE_MS = 3 * 60_000;

export interface Moment {
  /** The path's own judgement of the board in hand, `isStruggling`. A solved board is no struggle. */
  readonly struggling: boolean;
  /** Since the child last touched the device. */
  readonly idleMs: number;
  /** The task is unfinished and on the screen. */
  readonly showing: boolean;
}

export function standingOf({ struggling, idleMs, showing }: Moment): 'away' | 'working' | 'stuck' {
  if (!showing || idleMs >= ACTIVE_MS) return 'away';
  return struggling ? 'stuck' : 'working';
}

/** The path's measure for a lesson's board, whose goal may be a few tiles only. */
export function lessonMeasure({ round, par, methodMoves }: Deal): Measure {
  const looksAhead = round.mode === 'exact' || round.mode === 'plan';
  const usual = round.mode === 'swap' ? RING_POSITIONS : looksAhead ? par! : methodMoves;
  return measureFor(usual, looksAhead ? 0 : methodMoves);
}
