// A board in words.
import { type Board, columnOf, rowOf } from '../../puzzle/index.ts';
import { formatList } from '../../words/catalogue.ts';
import text from '../../words/compiled/board.ts';
import type { Scene } from './scene.ts';

export const spokenTiles = (tiles: readonly number[]): string =>
  formatList(tiles.map((tile) => String(tile || text.gap)));

/** What stands on some of the cells. */
export const spokenCells = ({ tiles }: Board, isWanted: (cell: number) => boolean, scene?: Scene): string =>
  formatList(
    tiles.flatMap((tile, cell) => (isWanted(cell) ? (scene?.name(tile, cell) ?? String(tile || text.gap)) : [])),
  );

export const spokenRow = (board: Board, row: number, scene?: Scene): string =>
  text.row({ row: row + 1, tiles: spokenCells(board, (cell) => rowOf(board, cell) === row, scene) });

export const spokenBoard = (board: Board, scene?: Scene): string =>
  Array.from({ length: board.height }, (_, row) => spokenRow(board, row, scene)).join(' ');

export function whereIs(board: Board, tile: number, goal?: Board): string {
  const cell = board.tiles.indexOf(tile);
  if (cell < 0) return text.noSuchTile({ tile });
  return text.whereIs({
    tile,
    row: rowOf(board, cell) + 1,
    column: columnOf(board, cell) + 1,
    home: goal ? tile > 0 && goal.tiles[cell] === tile : cell === tile - 1,
  });
}
