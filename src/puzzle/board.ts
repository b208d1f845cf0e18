import { PuzzleError } from './errors.ts';
import { cellCount, cellDistance, checkSize, type Size } from './size.ts';

/** A position that holds every tile once. It may still be unsolvable. */
export interface Board extends Size {
  /** Row by row, with 0 for the gap. */
  readonly tiles: readonly number[];
  /** The gap's index in `tiles`. */
  readonly gap: number;
}

/** Checks unchecked tiles and makes a board of them. */
export function makeBoard(size: Size, tiles: readonly number[]): Board {
  const { width, height } = checkSize(size);
  const cells = width * height;
  if (tiles.length !== cells) throw new PuzzleError({ code: 'tile-count', count: tiles.length, width, height });
  const present = new Set(tiles);
  const missing = tiles.findIndex((_, tile) => !present.has(tile));
  if (missing >= 0) {
    const stray = tiles.find((tile) => !Number.isInteger(tile) || tile < 0 || tile >= cells);
    if (stray !== undefined) throw new PuzzleError({ code: 'tile-range', tile: stray, highest: cells - 1, missing });
    const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) < cell)!;
    throw new PuzzleError({ code: 'repeated-tile', tile: repeated, missing });
  }
  return { width, height, tiles: [...tiles], gap: tiles.indexOf(0) };
}

export function solvedBoard(size: Size): Board {
  const { width, height } = checkSize(size);
  const cells = width * height;
  return { width, height, tiles: Array.from({ length: cells }, (_, cell) => (cell + 1) % cells), gap: cells - 1 };
}

/** The cell where a tile, or the gap, stands on the solved board. */
export const homeOf = (size: Size, tile: number): number => (tile === 0 ? cellCount(size) : tile) - 1;

export const isSolved = (board: Board): boolean => board.tiles.every((tile, cell) => homeOf(board, tile) === cell);

export function boardRows({ width, height, tiles }: Board): number[][] {
  return Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width));
}

/** The sum of the tiles' distances from home: a lower bound on the moves needed. */
export function manhattanDistance(board: Board): number {
  return board.tiles.reduce((sum, tile, cell) => (tile === 0 ? sum : sum + cellDistance(board, cell, tile - 1)), 0);
}

/** Exchanges the contents of two cells, as if lifted out by hand. */
export function swapCells(board: Board, a: number, b: number): Board {
  const tiles = board.tiles.with(a, board.tiles[b]!).with(b, board.tiles[a]!);
  return { width: board.width, height: board.height, tiles, gap: tiles.indexOf(0) };
}
