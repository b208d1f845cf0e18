import { type RawBuilder, sql } from 'kysely';
import type { Display, Input, Period } from '../../api/index.ts';
import type { RankedSize } from '../../scoring/index.ts';
import { MEASURES, type Measure } from '../../scoring/index.ts';
import { DAY_MS, dayOf, weekOf } from '../calendar.ts';
import { SCORE_WEIGHT } from '../database/score-bands.ts';
import type { ResultRow } from '../database/tables.ts';

/** What the standings need to know of a result. */
export const STANDING_COLUMNS = [
  'seq',
  'listed_seq',
  'player_id',
  'size',
  'day',
  'display',
  'input',
  'time_ms',
  'moves',
  'finished_at',
] as const;
export type Standing = Pick<ResultRow, (typeof STANDING_COLUMNS)[number]>;

export function scoreOf(by: Measure, { time_ms, moves }: Pick<Standing, 'time_ms' | 'moves'>): number {
  return by === 'time' ? time_ms * SCORE_WEIGHT.time + moves : moves * SCORE_WEIGHT.moves + time_ms;
}

/** The same, of a row of `results`. */
export function scoreSql(by: Measure): RawBuilder<number> {
  const [first, second] = by === 'time' ? ['time_ms', 'moves'] : ['moves', 'time_ms'];
  return sql.raw(`cast(${first} as bigint) * ${SCORE_WEIGHT[by]} + ${second}`);
}

/** A span names the results that compete, such as `all/4x4`, `week/2030-01-07/4x4` or `daily/2030-01-09`. */
export function periodSpan(size: RankedSize, period: Period, moment: number): string {
  if (period === 'all') return `all/${size}`;
  return period === 'week' ? `week/${weekOf(moment)}/${size}` : `day/${dayOf(moment)}/${size}`;
}

export const dailySpan = (day: string): string => `daily/${day}`;

/** A daily board is known in advance, so its results compete only with each other. */
export const mainSpan = ({ size, day }: Pick<Standing, 'size' | 'day'>): string =>
  day === null ? periodSpan(size, 'all', 0) : dailySpan(day);

export const leaderboardKey = (span: string, by: Measure, display?: Display, input?: Input): string =>
  `${span}/${by}/${display ?? ''}/${input ?? ''}`;

/** Tells the spans and keys of past days and weeks. It allows a day's grace, for servers whose clocks differ. */
export function pastTest(now: number): (key: string) => boolean {
  const [day, week] = [`day/${dayOf(now - DAY_MS)}`, `week/${weekOf(now - DAY_MS)}`];
  return (key) => (key.startsWith('day/') && key < day) || (key.startsWith('week/') && key < week);
}

export function spansOf(result: Standing): string[] {
  const { size, day, finished_at } = result;
  if (day !== null) return [mainSpan(result)];
  return [mainSpan(result), periodSpan(size, 'week', finished_at), periodSpan(size, 'today', finished_at)];
}

/**
 * Whether a span's leaderboards for each display and input are kept ready. Those of a day or a week are seldom read,
 * change with every first game, and are quick to count. Those of all time seldom change, and are slow to count.
 */
export const keepsFilters = (span: string): boolean => span.startsWith('all/');

/** The ready leaderboards of one span that a result competes on, with its score on each. */
export function placesOf(result: Standing, span: string): { leaderboard: string; score: number }[] {
  const filtered = keepsFilters(span);
  const displays = filtered ? [undefined, result.display] : [undefined];
  const inputs = filtered && result.input !== null ? [undefined, result.input] : [undefined];
  return MEASURES.flatMap((by) =>
    displays.flatMap((display) =>
      inputs.map((input) => ({ leaderboard: leaderboardKey(span, by, display, input), score: scoreOf(by, result) })),
    ),
  );
}
