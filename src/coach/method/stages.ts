import { type Board, cellCount, columnOf, type Size } from '../../puzzle/index.ts';

/** One unit of the method: a tile, a row's last two, a column of the last two rows, or the final three. */
export interface Stage {
  readonly kind: 'tile' | 'row-end' | 'column' | 'last-three';
  readonly tiles: readonly number[];
  /** The row it belongs to or, within the last two rows, the column; from 0. */
  readonly line: number;
}

/** The method's stages for a size, in order. Together they hold every tile once. */
export function stagesOf({ width, height }: Size): Stage[] {
  const stages: Stage[] = [];
  for (let row = 0; row < height - 2; row++) {
    const last = (row + 1) * width;
    for (let tile = last - width + 1; tile < last - 1; tile++) stages.push({ kind: 'tile', tiles: [tile], line: row });
    stages.push({ kind: 'row-end', tiles: [last - 1, last], line: row });
  }
  for (let column = 0; column < width - 1; column++) {
    const top = (height - 2) * width + column + 1;
    stages.push(
      column < width - 2
        ? { kind: 'column', tiles: [top, top + width], line: column }
        : { kind: 'last-three', tiles: [top, top + 1, top + width], line: column },
    );
  }
  return stages;
}

export const isHome = (board: Board, tile: number): boolean => board.tiles[tile - 1] === tile;

/** How many stages are finished, counting from the first: the index of the one in hand, or all of them if solved. */
export function stageReached(board: Board, stages: readonly Stage[] = stagesOf(board)): number {
  const index = stages.findIndex(({ tiles }) => !tiles.every((tile) => isHome(board, tile)));
  return index < 0 ? stages.length : index;
}

/** How many whole columns are finished from the left. The last two are left out, since the gap needs the room. */
export function finishedColumns(board: Board): number {
  for (let column = 0; column < board.width - 2; column++) {
    for (let tile = column + 1; tile < cellCount(board); tile += board.width) if (!isHome(board, tile)) return column;
  }
  return board.width - 2;
}

/** The tiles that the method never moves again: finished stages, and finished columns. */
export function finishedTiles(board: Board, stages: readonly Stage[] = stagesOf(board)): number[] {
  const columns = finishedColumns(board);
  const inStages = stages.slice(0, stageReached(board, stages)).flatMap(({ tiles }) => tiles);
  return [...new Set([...inStages, ...board.tiles.filter((_, cell) => columnOf(board, cell) < columns)])];
}
