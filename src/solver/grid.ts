import { type Board, cellCount, columnOf, type Direction, rowOf, type Size } from '../puzzle/index.ts';

/** Inside the solver a move is a step of the gap, numbered up, left, right, down. The tile goes the other way. */
const TILE_DIRECTION: readonly Direction[] = ['D', 'R', 'L', 'U'];
export const OFF_BOARD = -1;

export const directionsOf = (steps: readonly number[]): Direction[] => steps.map((step) => TILE_DIRECTION[step]!);

/** The cell that each step leads to, at `cell * 4 + step`. */
export function neighbourTable(size: Size): Int16Array {
  const { width } = size;
  const cells = cellCount(size);
  const neighbours = new Int16Array(cells * 4).fill(OFF_BOARD);
  for (let cell = 0; cell < cells; cell++) {
    if (cell >= width) neighbours[cell * 4] = cell - width;
    if (cell % width > 0) neighbours[cell * 4 + 1] = cell - 1;
    if (cell % width < width - 1) neighbours[cell * 4 + 2] = cell + 1;
    if (cell + width < cells) neighbours[cell * 4 + 3] = cell + width;
  }
  return neighbours;
}

export const mirrorCell = (size: Size, cell: number): number => columnOf(size, cell) * size.height + rowOf(size, cell);
export const mirrorStep = (step: number): number => step ^ 1;

/** Flips a board about its diagonal and renames the tiles to match. The mirrored steps solve it. */
export function mirrorBoard(board: Board): Board {
  const tiles = [...board.tiles];
  board.tiles.forEach((tile, cell) => {
    tiles[mirrorCell(board, cell)] = tile === 0 ? 0 : mirrorCell(board, tile - 1) + 1;
  });
  return { width: board.height, height: board.width, tiles, gap: mirrorCell(board, board.gap) };
}
