import { DNF, formatTime, type Measure, type Result } from '../../../scoring/index.ts';
import { messages } from '../../i18n/messages/index.ts';

const text = messages.speed;

/** Writes `4.960`, and minutes only when there are any. */
export const formatSolveTime = (ms: number): string => formatTime(ms, 3).replace(/^0:0?/, '');

/** A single score or an average. */
export function formatScore(score: number | undefined, by: Measure): string {
  if (score === undefined) return text.none;
  if (score === DNF) return text.dnf;
  return by === 'time' ? formatSolveTime(score) : messages.app.number(score);
}

/** Moves per second. */
export const formatPace = ({ timeMs, moves }: Result): string =>
  timeMs > 0 ? (Math.floor((moves * 100_000) / timeMs) / 100).toFixed(2) : text.none;
