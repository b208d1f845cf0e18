import { parseSize, type Size } from '../puzzle/index.ts';
import type { Kind } from './riddle.ts';

export type Range = readonly [least: number, most: number];

/** What the generator scatters over a board. */
export interface Recipe {
  readonly sizes: readonly Size[];
  readonly animals: Range;
  readonly rocks?: Range;
  readonly rails?: Range;
  readonly once?: Range;
  /** A riddle must have a piece from each of these groups. */
  readonly needs?: readonly (readonly Kind[])[];
  /** Pieces stay even where they do not change the fewest moves, so that a short riddle can show them. */
  readonly forShow?: boolean;
}

export interface World {
  readonly id: string;
  /** The animals that live here. */
  readonly letters: string;
  /** For the first riddles, which show the world's idea and nothing else. */
  readonly opening: Recipe;
  readonly recipe: Recipe;
}

/** How many riddles open a world. */
export const OPENING_RIDDLES = 3;

const sizes = (list: string): Size[] => list.split(' ').map(parseSize);

const ROCKS: Kind[] = ['rock'];
const RAILS: Kind[] = ['across', 'upright'];
const ONCE: Kind[] = ['once'];

// biome-ignore format: a line a recipe keeps this readable as a table
export const WORLDS = [
  { id: 'meadow', letters: 'ABCD',
    opening: { sizes: sizes('2x2 3x2 3x3'), animals: [1, 1] },
    recipe: { sizes: sizes('3x3 4x3 4x4 5x4'), animals: [1, 1] } },
  { id: 'farm', letters: 'EFGHI',
    opening: { sizes: sizes('2x2 3x2 3x3'), animals: [2, 2] },
    recipe: { sizes: sizes('3x2 4x2 3x3 4x3'), animals: [2, 3] } },
  { id: 'hills', letters: 'JKLM',
    opening: { sizes: sizes('3x3 4x3'), animals: [1, 1], rocks: [1, 1], needs: [ROCKS], forShow: true },
    recipe: { sizes: sizes('3x3 4x3 4x4 5x4'), animals: [1, 3], rocks: [1, 4], needs: [ROCKS] } },
  { id: 'railway', letters: 'NOPQ',
    opening: { sizes: sizes('3x2 3x3'), animals: [1, 1], rails: [1, 2], needs: [RAILS], forShow: true },
    recipe: { sizes: sizes('3x3 4x3 4x4'), animals: [1, 2], rocks: [0, 2], rails: [1, 5], needs: [RAILS] } },
  { id: 'snow', letters: 'RSTU',
    opening: { sizes: sizes('3x2 3x3'), animals: [1, 1], once: [1, 1], needs: [ONCE], forShow: true },
    recipe: { sizes: sizes('3x3 4x3 4x4'), animals: [1, 2], rocks: [0, 1], rails: [0, 1], once: [1, 3], needs: [ONCE] } },
  { id: 'island', letters: 'VWXYZ',
    opening: { sizes: sizes('3x3 4x3'), animals: [1, 1], rocks: [1, 1], rails: [1, 1], once: [1, 1], needs: [RAILS, ONCE], forShow: true },
    recipe: { sizes: sizes('4x3 4x4 5x4'), animals: [1, 3], rocks: [1, 3], rails: [1, 4], once: [1, 2], needs: [ROCKS, RAILS, ONCE] } },
] as const satisfies readonly World[];

export type WorldId = (typeof WORLDS)[number]['id'];
