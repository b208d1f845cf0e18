import { MEASURES, type Measure, type Result } from './order.ts';

export interface Outcome extends Result {
  /** Did not finish: the solve was abandoned after its first move. */
  readonly dnf: boolean;
  /** Needed only to score by slides. */
  readonly slides?: number;
}

/** What a history can be scored by. */
export type Tally = Measure | 'slides';

/** What an average drops at each end: one solve, or 5% of them rounded up, as csTimer does. */
export const TRIMS = ['one', 'share'] as const;
export type Trim = (typeof TRIMS)[number];

/** How many of the best, and of the worst, an average of this length leaves out. */
export const trimmedAtEachEnd = (length: number, trim: Trim): number => (trim === 'one' ? 1 : Math.ceil(length / 20));

/** The score of an unfinished solve, and of an average that cannot drop them all. It is worse than any other. */
export const DNF = Number.POSITIVE_INFINITY;

/** How many solves each figure spans. A length of 1 is a single solve, with nothing dropped. */
export const AVERAGE_LENGTHS = [1, 5, 12, 50, 100] as const;

/** Both are missing until there are enough solves. */
export interface Standing {
  readonly current?: number;
  readonly best?: number;
}

/** For each tally asked for, a standing for each of `AVERAGE_LENGTHS`. */
export type Standings = Readonly<Partial<Record<Tally, readonly Standing[]>>>;

export interface Scoring {
  readonly tallies: readonly Tally[];
  readonly trim: Trim;
}

export function scoreOf(outcome: Outcome, by: Tally): number {
  if (outcome.dnf) return DNF;
  return by === 'time' ? outcome.timeMs : outcome[by]!;
}

const finite = (score: number): number => (score === DNF ? 0 : score);

/** Puts `coming` in the place of `going`, and moves it to where it keeps the scores in order. */
function exchange(sorted: Float64Array, going: number, coming: number): void {
  let place = 0;
  for (let end = sorted.length - 1; place < end; ) {
    const middle = (place + end) >> 1;
    if (sorted[middle]! < going) place = middle + 1;
    else end = middle;
  }
  for (; place > 0 && sorted[place - 1]! > coming; place--) sorted[place] = sorted[place - 1]!;
  for (; place < sorted.length - 1 && sorted[place + 1]! < coming; place++) sorted[place] = sorted[place + 1]!;
  sorted[place] = coming;
}

/**
 * The average of every `length` solves in a row, oldest first. Each drops its best and worst by this tally alone.
 * Times are truncated to the millisecond, and counts to the thousandth.
 */
export function rollingAverages(
  outcomes: readonly Outcome[],
  length: number,
  by: Tally,
  trim: Trim = 'one',
): Float64Array {
  if (outcomes.length < length) return new Float64Array();
  const scores = new Float64Array(outcomes.length);
  for (let index = 0; index < scores.length; index++) scores[index] = scoreOf(outcomes[index]!, by);
  if (length === 1) return scores;

  const dropped = trimmedAtEachEnd(length, trim);
  const scale = by === 'time' ? 1 : 1000;
  const sorted = scores.slice(0, length).sort();
  const averages = new Float64Array(scores.length - length + 1);
  let sum = sorted.reduce((total, score) => total + finite(score), 0);
  for (let first = 0; first < averages.length; first++) {
    if (first > 0) {
      exchange(sorted, scores[first - 1]!, scores[first + length - 1]!);
      sum += finite(scores[first + length - 1]!) - finite(scores[first - 1]!);
    }
    let kept = sorted[length - dropped - 1] === DNF ? DNF : sum;
    for (let place = 0; place < dropped; place++) kept -= finite(sorted[place]!) + finite(sorted[length - 1 - place]!);
    averages[first] = Math.floor((kept * scale) / (length - 2 * dropped)) / scale;
  }
  return averages;
}

/**
 * The current and best figures of a history, oldest solve first. Given the standings from before its last solve,
 * this takes the same time however long the history is.
 */
export function standingsOf(
  outcomes: readonly Outcome[],
  beforeLast?: Standings,
  { tallies, trim }: Scoring = { tallies: MEASURES, trim: 'one' },
): Standings {
  const standingsBy = (by: Tally): Standing[] =>
    AVERAGE_LENGTHS.map((length, row) => {
      const averages = rollingAverages(beforeLast ? outcomes.slice(-length) : outcomes, length, by, trim);
      if (averages.length === 0) return {};
      let best = beforeLast?.[by]?.[row]?.best ?? DNF;
      for (let index = 0; index < averages.length; index++) best = Math.min(best, averages[index]!);
      return { current: averages.at(-1)!, best };
    });
  return Object.fromEntries(tallies.map((by) => [by, standingsBy(by)]));
}
