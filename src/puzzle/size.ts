import { PuzzleError } from './errors.ts';
import { plainDigits } from './text.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const MIN_SIDE = 2;
export const MAX_SIDE = 20;

export function checkSize({ width, height }: Size): Size {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
  if (!fits(width) || !fits(height)) throw new PuzzleError({ code: 'size-range', width, height });
  return { width, height };
}

/** Reads `4x3` (width first), or `4` for a square. The x may be a Cyrillic one. */
export function parseSize(text: string): Size {
  const match = /^(\d{1,9})(?:\s*[x×х]\s*(\d{1,9}))?$/i.exec(plainDigits(text).trim());
  if (!match) throw new PuzzleError({ code: 'bad-size', text });
  return checkSize({ width: Number(match[1]), height: Number(match[2] ?? match[1]) });
}

export const formatSize = ({ width, height }: Size): string => `${width}x${height}`;
export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;
export const cellCount = ({ width, height }: Size): number => width * height;
export const rowOf = ({ width }: Size, cell: number): number => Math.floor(cell / width);
export const columnOf = ({ width }: Size, cell: number): number => cell % width;

export function cellDistance(size: Size, from: number, to: number): number {
  return Math.abs(rowOf(size, from) - rowOf(size, to)) + Math.abs(columnOf(size, from) - columnOf(size, to));
}
