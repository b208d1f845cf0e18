// A history seen as a whole: how its scores are spread, and how they went from day to day.
import { DNF, scoreOf, type Tally } from '../../../../scoring/index.ts';
import { roundStep } from '../../../chart/scale.ts';
import type { Summary } from './solve.ts';

const MOST_BARS = 24;
/** A few solves that were left running must not squeeze all others into one bar. */
const SHARE_TO_SCALE = 0.99;

export interface Histogram {
  /** Bar `i` counts the scores from `(first + i) * step` up to the next. The last also counts all above. */
  readonly first: number;
  readonly step: number;
  readonly counts: number[];
}

/** DNFs are left out. */
export function histogramOf(solves: readonly Summary[], by: Tally): Histogram {
  const scores = Float64Array.from(solves, (solve) => scoreOf(solve, by))
    .filter((score) => score < DNF)
    .sort();
  const [low = 0, high = 0] = [scores[0], scores[Math.ceil(scores.length * SHARE_TO_SCALE) - 1]];
  const step = roundStep(Math.max(by === 'time' ? 10 : 1, (high - low) / MOST_BARS));
  const first = Math.floor(low / step);
  const counts = new Array<number>(Math.floor(high / step) - first + 1).fill(0);
  for (const score of scores) counts[Math.min(counts.length - 1, Math.floor(score / step) - first)]!++;
  return { first, step, counts };
}

export interface Day {
  /** Its first solve. */
  readonly at: number;
  count: number;
  total: number;
  best: number;
}

/** Each day, by the device's calendar, on which a solve was finished. */
export function daysOf(solves: readonly Summary[], by: Tally): Day[] {
  const days: Day[] = [];
  let midnight = Number.NEGATIVE_INFINITY;
  for (const solve of solves) {
    const score = scoreOf(solve, by);
    if (!(score < DNF)) continue;
    if (solve.at >= midnight) {
      days.push({ at: solve.at, count: 0, total: 0, best: score });
      midnight = new Date(solve.at).setHours(24, 0, 0, 0);
    }
    const day = days.at(-1)!;
    day.count++;
    day.total += score;
    day.best = Math.min(day.best, score);
  }
  return days;
}
