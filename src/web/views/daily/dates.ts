import { formatDate } from '../../../words/catalogue.ts';
import { DAY_MS, dayAt } from '../../platform/day.ts';

export const formatDay = (day: string, options: Intl.DateTimeFormatOptions): string =>
  formatDate(Date.parse(day), { ...options, timeZone: 'UTC' });

/** Every day of the month that lies `offset` months from this day's. */
export function monthOf(day: string, offset = 0): string[] {
  const date = new Date(day);
  const firstOf = (later: number): number => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + offset + later);
  return Array.from({ length: (firstOf(1) - firstOf(0)) / DAY_MS }, (_, index) => dayAt(firstOf(0) + index * DAY_MS));
}
