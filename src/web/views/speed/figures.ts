import { DNF, formatTime, type Measure, type Result } from '../../../scoring/index.ts';
import { formatDate, formatNumber } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/speed.ts';

export const NONE = '–';

/** Writes `4.960`, and minutes only when there are any. */
export const formatSolveTime = (ms: number): string => formatTime(ms, 3).replace(/^0:0?/, '');

/** A single score or an average. */
export function formatScore(score: number | undefined, by: Measure): string {
  if (score === undefined) return NONE;
  if (score === DNF) return text.dnf;
  return by === 'time' ? formatSolveTime(score) : formatNumber(score);
}

export const formatWhen = (at: number): string => formatDate(at, { dateStyle: 'medium', timeStyle: 'short' });

/** Moves per second. */
export const formatPace = ({ timeMs, moves }: Result): string =>
  timeMs > 0 ? (Math.floor((moves * 100_000) / timeMs) / 100).toFixed(2) : NONE;
