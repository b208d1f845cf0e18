import type { Board } from './board.ts';
import type { Direction } from './direction.ts';
import { PuzzleError } from './errors.ts';
import { cellDistance, columnOf, rowOf, type Size } from './size.ts';

export type { Direction };

/** A straight run of `count` tiles, pushed one cell towards the gap. */
export interface Slide {
  readonly direction: Direction;
  readonly count: number;
}

export const DIRECTIONS: readonly Direction[] = ['U', 'D', 'L', 'R'];
export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', D: 'U', L: 'R', R: 'L' };

/** How many tiles could slide this way. */
export function reach(board: Board, direction: Direction): number {
  switch (direction) {
    case 'U':
      return board.height - 1 - rowOf(board, board.gap);
    case 'D':
      return rowOf(board, board.gap);
    case 'L':
      return board.width - 1 - columnOf(board, board.gap);
    case 'R':
      return columnOf(board, board.gap);
  }
}

/** What a move adds to the gap's index. The gap goes against the tile. */
export function gapStep({ width }: Size, direction: Direction): number {
  return { U: width, D: -width, L: 1, R: -1 }[direction];
}

/** The slide that choosing this cell makes, if it is a tile in the gap's row or column. */
export function slideFromCell(board: Board, cell: number): Slide | undefined {
  if (!board.tiles[cell]) return undefined;
  const count = cellDistance(board, cell, board.gap);
  if (rowOf(board, cell) === rowOf(board, board.gap)) return { direction: cell < board.gap ? 'R' : 'L', count };
  if (columnOf(board, cell) === columnOf(board, board.gap)) return { direction: cell < board.gap ? 'D' : 'U', count };
  return undefined;
}

export function canSlide(board: Board, { direction, count }: Slide): boolean {
  return Number.isInteger(count) && count >= 1 && count <= reach(board, direction);
}

/** The tiles that a legal slide moves, nearest the gap first. */
export function tilesInSlide(board: Board, { direction, count }: Slide): number[] {
  const step = gapStep(board, direction);
  return Array.from({ length: count }, (_, index) => board.tiles[board.gap + step * (index + 1)]!);
}

/** Returns the board after the moves. Throws at the first illegal one, naming its position. */
export function applyMoves(board: Board, moves: readonly Direction[]): Board {
  const next = { width: board.width, height: board.height, tiles: [...board.tiles], gap: board.gap };
  moves.forEach((direction, index) => {
    if (!(reach(next, direction) > 0)) throw new PuzzleError({ code: 'illegal-move', direction, position: index + 1 });
    const from = next.gap + gapStep(next, direction);
    next.tiles[next.gap] = next.tiles[from]!;
    next.tiles[from] = 0;
    next.gap = from;
  });
  return next;
}

export const movesOfSlide = ({ direction, count }: Slide): Direction[] => new Array<Direction>(count).fill(direction);
export const applySlide = (board: Board, slide: Slide): Board => applyMoves(board, movesOfSlide(slide));
export const reverseSlide = ({ direction, count }: Slide): Slide => ({ direction: OPPOSITE[direction], count });

/** Groups moves into straight runs. */
export function slidesOfMoves(moves: readonly Direction[]): Slide[] {
  const slides: { direction: Direction; count: number }[] = [];
  for (const direction of moves) {
    const last = slides.at(-1);
    if (last?.direction === direction) last.count++;
    else slides.push({ direction, count: 1 });
  }
  return slides;
}

export const countSlides = (moves: readonly Direction[]): number => slidesOfMoves(moves).length;

/** Drops every move that the next one takes back. The result reaches the same board. */
export function cancelMoves(moves: readonly Direction[]): Direction[] {
  const kept: Direction[] = [];
  for (const direction of moves) {
    if (kept.at(-1) === OPPOSITE[direction]) kept.pop();
    else kept.push(direction);
  }
  return kept;
}
