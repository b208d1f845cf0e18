export interface Result {
  readonly timeMs: number;
  readonly moves: number;
}

export type Measure = 'time' | 'moves';

export const MEASURES: readonly Measure[] = ['time', 'moves'];

/** Negative when `a` is better. A tie goes to the other measure; on a full tie the earlier result keeps its place. */
export function compareResults(by: Measure, a: Result, b: Result): number {
  const time = a.timeMs - b.timeMs;
  const moves = a.moves - b.moves;
  return by === 'time' ? time || moves : moves || time;
}
