import { applyMoves, cellCount, formatSize, OPPOSITE, type Size, solvedBoard } from '../../puzzle/index.ts';
import { aimedGoal, wayToCorner } from '../aim.ts';
import { mirrorCell } from '../grid.ts';

/** A node of the search has room for partitions of this many patterns. */
export const MOST_PARTS = 4;

/** Its width is at most its height: wider boards are solved mirrored. */
export interface PatternPlan extends Size {
  readonly metric: 'moves';
  readonly name: string;
  readonly gapHome: number;
  /** Sets of tiles, each in rising order. The first four hold each tile once, and any others make more partitions. */
  readonly patterns: readonly (readonly number[])[];
  /** How many paths are examined for duplicates. */
  readonly pathCount: number;
}

const SPLITS: Readonly<Record<string, Pick<PatternPlan, 'patterns' | 'pathCount'>>> = {
  '2x5': {
    patterns: [
      [1, 2, 3, 4],
      [5, 6, 7, 8, 9],
    ],
    pathCount: 20_000,
  },
  '2x6': {
    patterns: [
      [1, 2, 3, 4, 5, 6],
      [7, 8, 9, 10, 11],
    ],
    pathCount: 20_000,
  },
  '3x4': {
    patterns: [
      [1, 2, 3, 4, 5, 6],
      [7, 8, 9, 10, 11],
    ],
    pathCount: 20_000,
  },
  // Of the 38 compact 6-6-3 splits, this one needed the fewest nodes on seeded random boards.
  '4x4': {
    patterns: [
      [4, 7, 8, 11, 12, 15],
      [5, 6, 9, 10, 13, 14],
      [1, 2, 3],
    ],
    pathCount: 250_000,
  },
  '4x4-large': {
    patterns: [
      [1, 2, 3, 4, 5, 6, 7, 8],
      [9, 10, 11, 12, 13, 14, 15],
    ],
    pathCount: 2_000_000,
  },
  // Korf and Felner's split, and then the compact shapes that most raised the estimates of seeded random boards.
  '5x5-large': {
    patterns: [
      [1, 2, 3, 6, 7, 8],
      [4, 5, 9, 10, 14, 15],
      [11, 12, 16, 17, 21, 22],
      [13, 18, 19, 20, 23, 24],
      [1, 2, 3, 4, 6, 7],
      [1, 2, 3, 4, 7, 8],
      [2, 3, 4, 5, 7, 8],
      [1, 2, 3, 6, 7, 11],
      [1, 2, 6, 7, 8, 11],
      [1, 2, 3, 7, 8, 12],
      [1, 2, 6, 7, 8, 12],
      [1, 2, 3, 7, 8, 13],
      [1, 2, 6, 7, 8, 13],
      [1, 2, 7, 8, 12, 13],
      [3, 4, 8, 9, 12, 13],
      [13, 14, 15, 18, 19, 20],
      [10, 14, 15, 19, 20, 24],
      [13, 14, 18, 19, 20, 24],
      [14, 15, 18, 19, 20, 24],
      [14, 15, 19, 20, 23, 24],
    ],
    pathCount: 4_000_000,
  },
};

/** The first patterns of the usual goal, as they stand once its gap has walked to another home. */
function carried(size: Size, patterns: PatternPlan['patterns'], gapHome: number): number[][] {
  const walk = wayToCorner(aimedGoal(size, gapHome)).map((move) => OPPOSITE[move]);
  const { tiles } = applyMoves(solvedBoard(size), walk.reverse());
  return patterns
    .slice(0, MOST_PARTS)
    .map((pattern) => pattern.map((tile) => tiles.indexOf(tile) + 1).sort((a, b) => a - b));
}

export function patternPlanFor(size: Size, home: number, wantsLarge: boolean): PatternPlan {
  const upright = { width: Math.min(size.width, size.height), height: Math.max(size.width, size.height) };
  const mirrored = mirrorCell(size, home);
  const gapHome = size.width === size.height ? Math.max(home, mirrored) : size.width > size.height ? mirrored : home;
  const split = `${formatSize(upright)}${wantsLarge && cellCount(size) >= 16 ? '-large' : ''}`;
  const { patterns, pathCount } = SPLITS[split]!;
  const plan = { ...upright, metric: 'moves', name: split, gapHome, patterns, pathCount } as const;
  if (gapHome === cellCount(size) - 1) return plan;
  return { ...plan, name: `${split}-${gapHome}`, patterns: carried(upright, patterns, gapHome) };
}
