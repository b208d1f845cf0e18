import { applyMoves, cellCount, formatSize, OPPOSITE, type Size, solvedBoard } from '../../puzzle/index.ts';
import { aimedGoal, wayToCorner } from '../aim.ts';
import { mirrorCell } from '../grid.ts';

/** Its width is at most its height: wider boards are solved mirrored. */
export interface PatternPlan extends Size {
  readonly metric: 'moves';
  readonly name: string;
  readonly gapHome: number;
  /** Up to four sets of tiles that share none, so that their distances add up. Each is in rising order. */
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
  // Korf and Felner's split.
  '5x5-large': {
    patterns: [
      [1, 2, 3, 6, 7, 8],
      [4, 5, 9, 10, 14, 15],
      [11, 12, 16, 17, 21, 22],
      [13, 18, 19, 20, 23, 24],
    ],
    pathCount: 4_000_000,
  },
};

/** The patterns of the usual goal, as they stand once its gap has walked to another home. */
function carried(size: Size, patterns: PatternPlan['patterns'], gapHome: number): number[][] {
  const walk = wayToCorner(aimedGoal(size, gapHome)).map((move) => OPPOSITE[move]);
  const { tiles } = applyMoves(solvedBoard(size), walk.reverse());
  return patterns.map((pattern) => pattern.map((tile) => tiles.indexOf(tile) + 1).sort((a, b) => a - b));
}

export function patternPlanFor(size: Size, home: number, wantsLarge: boolean): PatternPlan {
  const upright = { width: Math.min(size.width, size.height), height: Math.max(size.width, size.height) };
  const mirrored = mirrorCell(size, home);
  const gapHome = size.width === size.height ? Math.max(home, mirrored) : size.width > size.height ? mirrored : home;
  const split = `${formatSize(upright)}${wantsLarge && cellCount(size) >= 16 ? '-large' : ''}`;
  const { patterns, pathCount } = SPLITS[split]!;
  const name = gapHome === cellCount(size) - 1 ? split : `${split}-${gapHome}`;
  return { ...upright, metric: 'moves', name, gapHome, patterns: carried(upright, patterns, gapHome), pathCount };
}
