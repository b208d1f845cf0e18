import { decimalMark } from '../words/catalogue.ts';

/** Writes `1:05`, or with decimals `1:05.2`. It truncates, as a stopwatch does. */
export function formatTime(ms: number, decimals: 0 | 1 | 2 | 3 = 0): string {
  const whole = Math.floor(ms);
  const seconds = String(Math.floor(whole / 1000) % 60).padStart(2, '0');
  const fraction = String(whole % 1000).padStart(3, '0');
  return `${Math.floor(whole / 60_000)}:${seconds}${decimals ? decimalMark() + fraction.slice(0, decimals) : ''}`;
}
