import { cellDistance, columnOf, type Direction, rowOf, type Size } from '../puzzle/index.ts';

export const MAX_RIDDLE_SIDE = 6;

/** How a tile may slide: any way, on rails across or upright, a single time, or never. */
export const KINDS = ['free', 'across', 'upright', 'once', 'rock'] as const;
export type Kind = (typeof KINDS)[number];

export interface Piece {
  readonly kind: Kind;
  /** A to Z, on a tile that has a home. The page draws it as an animal. */
  readonly letter?: string | undefined;
}

/** A position and its goal. There are as many homes of each letter as there are tiles. */
export interface Riddle extends Size {
  /** Row by row, with nothing for the gap. */
  readonly pieces: readonly (Piece | undefined)[];
  /** The letter that must end on each cell, if any. */
  readonly homes: readonly (string | undefined)[];
}

export const PLAIN: Piece = { kind: 'free' };
export const ROCK: Piece = { kind: 'rock' };

const WAYS: Record<Kind, string> = { free: 'UDLR', across: 'LR', upright: 'UD', once: 'UDLR', rock: '' };

export const maySlide = ({ kind }: Piece, direction: Direction): boolean => WAYS[kind].includes(direction);

/** What a piece is once it has slid. */
export const afterSliding = (piece: Piece): Piece => (piece.kind === 'once' ? ROCK : piece);

/** Rows plus columns from a cell to the piece's nearest home. A piece with no letter is never away. */
export function distanceHome(riddle: Riddle, { letter }: Piece, cell: number): number {
  if (!letter) return 0;
  return Math.min(...riddle.homes.flatMap((home, at) => (home === letter ? [cellDistance(riddle, cell, at)] : [])));
}

export const isEveryoneHome = ({ pieces, homes }: Riddle): boolean =>
  homes.every((letter, cell) => !letter || pieces[cell]?.letter === letter);

/** Each letter once, in the alphabet's order. */
export const lettersOf = ({ homes }: Riddle): string[] => [...new Set(homes.flatMap((home) => home ?? []))].sort();

/** A cell as people count it, from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

export const placeOf = (size: Size, cell: number): Place => ({
  row: rowOf(size, cell) + 1,
  column: columnOf(size, cell) + 1,
});
