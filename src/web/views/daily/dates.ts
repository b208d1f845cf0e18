// Days are UTC dates, such as 2030-01-31, so that everyone has the same one at once.
import { formatDate } from '../../../words/catalogue.ts';

export const DAY_MS = 86_400_000;

export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && dayAt(Date.parse(text)) === text;

export const formatDay = (day: string, options: Intl.DateTimeFormatOptions): string =>
  formatDate(Date.parse(day), { ...options, timeZone: 'UTC' });

/** Every day of the month that lies `offset` months from this day's. */
export function monthOf(day: string, offset = 0): string[] {
  const date = new Date(day);
  const firstOf = (later: number): number => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + offset + later);
  return Array.from({ length: (firstOf(1) - firstOf(0)) / DAY_MS }, (_, index) => dayAt(firstOf(0) + index * DAY_MS));
}
