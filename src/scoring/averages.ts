import type { Measure, Result } from './order.ts';

export interface Outcome extends Result {
  /** Did not finish: the solve was abandoned after its first move. */
  readonly dnf: boolean;
}

/** The score of an unfinished solve, and of an average that holds two of them. It is worse than any other. */
export const DNF = Number.POSITIVE_INFINITY;

/** How many solves each figure spans. A length of 1 is a single solve, with nothing dropped. */
export const AVERAGE_LENGTHS = [1, 5, 12, 50, 100] as const;

/** Both are missing until there are enough solves. */
export interface Standing {
  readonly current?: number;
  readonly best?: number;
}

/** For each measure, a standing for each of `AVERAGE_LENGTHS`. */
export type Standings = Readonly<Record<Measure, readonly Standing[]>>;

export function scoreOf(outcome: Outcome, by: Measure): number {
  if (outcome.dnf) return DNF;
  return by === 'time' ? outcome.timeMs : outcome.moves;
}

/** The least score of every window, or with a sign of -1 the greatest, in linear time whatever the length. */
function windowExtremes(scores: Float64Array, length: number, sign: 1 | -1): Float64Array {
  const extremes = new Float64Array(scores.length - length + 1);
  // The indices that may yet be a window's extreme, with the present one at the head.
  const queue = new Int32Array(scores.length);
  let head = 0;
  let tail = 0;
  for (let index = 0; index < scores.length; index++) {
    while (tail > head && sign * scores[queue[tail - 1]!]! >= sign * scores[index]!) tail--;
    queue[tail++] = index;
    if (queue[head]! <= index - length) head++;
    if (index >= length - 1) extremes[index - length + 1] = scores[queue[head]!]!;
  }
  return extremes;
}

/**
 * The average of every `length` solves in a row, oldest first. Each drops one best and one worst by this measure
 * alone. Times are truncated to the millisecond, and moves to the thousandth.
 */
export function rollingAverages(outcomes: readonly Outcome[], length: number, by: Measure): Float64Array {
  if (outcomes.length < length) return new Float64Array();
  const scores = new Float64Array(outcomes.length);
  for (let index = 0; index < scores.length; index++) scores[index] = scoreOf(outcomes[index]!, by);
  if (length === 1) return scores;

  const least = windowExtremes(scores, length, 1);
  const greatest = windowExtremes(scores, length, -1);
  const averages = new Float64Array(least.length);
  const scale = by === 'time' ? 1 : 1000;
  let sum = 0;
  let dnfs = 0;
  for (let last = 0; last < scores.length; last++) {
    if (scores[last] === DNF) dnfs++;
    else sum += scores[last]!;
    const first = last - length + 1;
    if (first < 0) continue;
    // A DNF never entered the sum, so it is already the one dropped.
    const kept = sum - least[first]! - (dnfs === 0 ? greatest[first]! : 0);
    averages[first] = dnfs > 1 ? DNF : Math.floor((kept * scale) / (length - 2)) / scale;
    if (scores[first] === DNF) dnfs--;
    else sum -= scores[first]!;
  }
  return averages;
}

/**
 * The current and best figures of a history, oldest solve first. Given the standings from before its last solve,
 * this takes the same time however long the history is.
 */
export function standingsOf(outcomes: readonly Outcome[], beforeLast?: Standings): Standings {
  const standingsBy = (by: Measure): Standing[] =>
    AVERAGE_LENGTHS.map((length, row) => {
      const averages = rollingAverages(beforeLast ? outcomes.slice(-length) : outcomes, length, by);
      if (averages.length === 0) return {};
      let best = beforeLast?.[by][row]?.best ?? DNF;
      for (let index = 0; index < averages.length; index++) best = Math.min(best, averages[index]!);
      return { current: averages.at(-1)!, best };
    });
  return { time: standingsBy('time'), moves: standingsBy('moves') };
}
