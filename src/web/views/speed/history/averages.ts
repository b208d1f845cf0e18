// The solves behind an average.
import { DNF, rollingAverages, scoreOf, type Tally, type Trim, trimmedAtEachEnd } from '../../../../scoring/index.ts';
import type { SessionIndex } from './sessions.ts';
import { groupBy, type Summary } from './solve.ts';

export interface Average {
  readonly by: Tally;
  readonly score: number;
  /** Oldest first. A single has one. */
  readonly solves: readonly Summary[];
}

/** The earliest of the best averages of this length within any one of the lists. */
export function bestAverage(
  lists: readonly (readonly Summary[])[],
  length: number,
  by: Tally,
  trim: Trim,
): Average | undefined {
  let best: Average | undefined;
  for (const solves of lists) {
    const scores = rollingAverages(solves, length, by, trim);
    const score = scores.reduce((least, each) => Math.min(least, each), DNF);
    const first = scores.indexOf(score);
    if (first >= 0 && (!best || score < best.score)) best = { by, score, solves: solves.slice(first, first + length) };
  }
  return best;
}

/** Where an all-time best may lie: in the whole history, or in one session. */
export function allTimeLists(solves: readonly Summary[], { homeOf }: SessionIndex): (readonly Summary[])[] {
  const groups = groupBy(solves, ({ session }) => homeOf(session));
  return groups.size > 1 ? [solves, ...groups.values()] : [solves];
}

/** The best and worst solves, which do not count. */
export function droppedFrom({ solves, by }: Average, trim: Trim): Set<Summary> {
  const count = trimmedAtEachEnd(solves.length, trim);
  const sorted = solves.toSorted((a, b) => scoreOf(a, by) - scoreOf(b, by) || 0);
  return new Set([...sorted.slice(0, count), ...sorted.slice(-count)]);
}
