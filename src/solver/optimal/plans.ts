import { cellCount, formatSize, type Size } from '../../puzzle/index.ts';
import type { TableSize } from '../types.ts';

/** Which tables serve a size. Its width is at most its height: wider boards are solved mirrored. */
export interface Plan extends Size {
  readonly name: string;
  /** Two or three sets of tiles that share none, so that their distances add up. Each is in rising order. */
  readonly patterns: readonly (readonly number[])[];
  /** How many paths are examined for duplicates. */
  readonly pathCount: number;
}

const PATTERNS: Readonly<Record<string, Plan['patterns']>> = {
  '2x5': [
    [1, 2, 3, 4],
    [5, 6, 7, 8, 9],
  ],
  '2x6': [
    [1, 2, 3, 4, 5, 6],
    [7, 8, 9, 10, 11],
  ],
  '3x4': [
    [1, 2, 3, 4, 5, 6],
    [7, 8, 9, 10, 11],
  ],
  // Of the 38 compact 6-6-3 splits, this one needed the fewest nodes on seeded random boards.
  '4x4': [
    [4, 7, 8, 11, 12, 15],
    [5, 6, 9, 10, 13, 14],
    [1, 2, 3],
  ],
  '4x4-large': [
    [1, 2, 3, 4, 5, 6, 7, 8],
    [9, 10, 11, 12, 13, 14, 15],
  ],
};

function pathCountFor(size: Size, isLarge: boolean): number {
  if (cellCount(size) < 16) return 20_000;
  return isLarge ? 2_000_000 : 250_000;
}

export function planFor(size: Size, tables: TableSize = 'small'): Plan {
  const upright = { width: Math.min(size.width, size.height), height: Math.max(size.width, size.height) };
  const isLarge = tables === 'large' && cellCount(size) === 16;
  const name = `${formatSize(upright)}${isLarge ? '-large' : ''}`;
  const patterns = PATTERNS[name];
  if (!patterns) throw new RangeError(`There are no tables for a ${formatSize(size)} board.`);
  return { ...upright, name, patterns, pathCount: pathCountFor(size, isLarge) };
}
