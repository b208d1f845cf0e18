import type { Leaderboard } from '../../api/index.ts';
import type { Line } from '../../api/line.ts';
import type { Measure } from '../../scoring/index.ts';

export type Tops = Readonly<Record<Measure, Leaderboard>>;

/** The top of both tables of a size or of a daily board, with the caller's own rows. */
export async function loadTops(line: Line, table: `size=${string}` | `daily=${string}`): Promise<Tops> {
  const top = (by: Measure): Promise<Leaderboard> =>
    line('GET', `/leaderboard?${table}&by=${by}&limit=1`, ({ entries }) => Array.isArray(entries));
  const [time, moves] = await Promise.all([top('time'), top('moves')]);
  return { time, moves };
}
