// English forms that several parts of the catalogue share.
import type { Direction, Size } from '../../../../puzzle/index.ts';

const NUMBERS = new Intl.NumberFormat('en');

export const DIRECTION: Record<Direction, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

export const number = (value: number): string => NUMBERS.format(value);
export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
export const size = ({ width, height }: Size): string => `${width}×${height}`;

/** A time as it is spoken, because screen readers take 1:05 for a time of day. */
export function spokenTime(ms: number): string {
  const seconds = counted(Math.floor((ms % 60_000) / 10) / 100, 'second');
  return ms < 60_000 ? seconds : `${counted(Math.floor(ms / 60_000), 'minute')} ${seconds}`;
}
