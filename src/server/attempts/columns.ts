/** The columns that an attempt hands on to its result. */
export const GAME_COLUMNS = {
  id: 'text',
  player_id: 'text',
  size: 'text',
  day: 'text',
  ranked: 'bigint',
  display: 'text',
  input: 'text',
  board: 'text',
} as const;

/** Gaps between moves take half the digits of running times. */
export function intervalsOf(times: readonly number[]): string {
  return times.map((time, index) => Math.floor(time) - Math.floor(times[index - 1] ?? 0)).join();
}

export function timesOf(intervals: string): number[] {
  const times = intervals.split(',').map(Number);
  for (let index = 1; index < times.length; index++) times[index]! += times[index - 1]!;
  return times;
}
