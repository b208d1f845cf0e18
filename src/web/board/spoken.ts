// A board in words.
import { type Board, boardRows, columnOf, rowOf } from '../../puzzle/index.ts';
import { formatList } from '../../words/catalogue.ts';
import text from '../../words/compiled/board.ts';

export const spokenTiles = (tiles: readonly number[]): string =>
  formatList(tiles.map((tile) => String(tile || text.gap)));

export const spokenRow = (tiles: readonly number[], index: number): string =>
  text.row({ row: index + 1, tiles: spokenTiles(tiles) });

export const spokenBoard = (board: Board): string => boardRows(board).map(spokenRow).join(' ');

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
