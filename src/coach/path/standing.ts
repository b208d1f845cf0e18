// What a teacher is told of a child at this moment.
import { RING_POSITIONS } from '../lessons/attempt.ts';
import type { Deal } from '../lessons/deal.ts';
import { type Measure, measureFor } from './pace.ts';

/** A child who has no idea often does nothing. It is shorter than the two minutes after which many tablets sleep. */
export const STILL_MS = 90_000;

export interface Moment {
  /** The path's own judgement of the board in hand, `isStruggling`. A solved board is no struggle. */
  readonly struggling: boolean;
  /** Since the child last touched the device. */
  readonly idleMs: number;
  /** The task is unfinished and on the screen. */
  readonly showing: boolean;
}

export function standingOf({ struggling, idleMs, showing }: Moment): 'away' | 'working' | 'stuck' {
  if (!showing) return 'away';
  return struggling || idleMs >= STILL_MS ? 'stuck' : 'working';
}

/** The path's measure for a lesson's board, whose goal may be a few tiles only. */
export function lessonMeasure({ round, par, methodMoves }: Deal): Measure {
  const looksAhead = round.mode === 'exact' || round.mode === 'plan';
  const usual = round.mode === 'swap' ? RING_POSITIONS : looksAhead ? par! : methodMoves;
  return measureFor(usual, looksAhead ? 0 : methodMoves);
}
