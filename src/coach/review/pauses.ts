export interface Pause {
  /** How many moves came before it. */
  readonly index: number;
  readonly ms: number;
}

/** The longest waits before a move, longest first, given the playing time of each move. */
export function longestPauses(times: readonly number[], count: number): Pause[] {
  return times
    .map((time, index) => ({ index, ms: time - (times[index - 1] ?? 0) }))
    .filter(({ ms }) => ms > 0)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, count);
}
