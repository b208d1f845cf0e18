import type { Direction, Size } from '../../../../puzzle/index.ts';
import { DIRECTION, size } from './words.ts';

const list = (tiles: readonly number[]): string => tiles.map((tile) => tile || 'gap').join(', ');
const row = (index: number, tiles: readonly number[]): string => `Row ${index}: ${list(tiles)}.`;

export const board = {
  name: ({ width, height }: Size): string => `Puzzle board, ${width} by ${height}.`,
  instructions: 'Arrow keys slide the tiles. B reads the board, and question mark lists all keys.',
  tileAt: (tile: number | undefined, rowNumber: number, column: number): string =>
    `${tile ?? 'Hidden tile'}, row ${rowNumber}, column ${column}`,
  moved(tiles: readonly number[], direction: Direction, arrived: readonly number[]): string {
    const move = `${list(tiles)} ${DIRECTION[direction]}`.trim();
    if (arrived.length === 0) return `${move}.`;
    return arrived.length === tiles.length ? `${move}, home.` : `${move}, ${list(arrived)} home.`;
  },
  blocked: (direction: Direction): string => `Nothing can slide ${DIRECTION[direction]}.`,
  notInLine: 'That tile is not in line with the gap.',
  row,
  column: (index: number, tiles: readonly number[]): string => `Column ${index}: ${list(tiles)}.`,
  whole: (rows: readonly (readonly number[])[]): string => rows.map((tiles, index) => row(index + 1, tiles)).join(' '),
  whereIs: (tile: number, rowNumber: number, column: number, home: boolean): string =>
    `${tile || 'The gap'} is in row ${rowNumber}, column ${column}${home ? ', at home' : ''}.`,
  noSuchTile: (tile: number): string => `There is no ${tile} on this board.`,
  hidden: 'The tiles are hidden.',
};

export const sizes = {
  title: 'Board size',
  width: 'Width',
  height: 'Height',
  use: (chosen: Size): string => `Use ${size(chosen)}`,
  more: 'Paste or copy a board',
  paste: 'Paste a board or a scramble',
  pasteNote: (chosen: Size): string =>
    `Write the rows with 0 for the gap. A scramble such as D2 R U is applied to a solved ${size(chosen)}.`,
  practise: 'Practise this board',
};
