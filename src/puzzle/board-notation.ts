import { type Board, boardRows, makeBoard } from './board.ts';
import { PuzzleError } from './errors.ts';
import { formatSize, parseSize, type Size, sameSize } from './size.ts';
import { plainDigits } from './text.ts';

export const MAX_BOARD_TEXT = 10_000;

const SIZE_PREFIX = /^(\d+\s*[x×]\s*\d+)\s*:/i;
const ROW_BREAK = /[/\r\n\u2028\u2029\])}]/;
const TILE_BREAK = /[\s,;|"'[\](){}]+/;

const words = (row: string): string[] => row.split(TILE_BREAK).filter(Boolean);
const splitRows = (text: string, at: RegExp): string[][] =>
  text
    .split(at)
    .map(words)
    .filter((row) => row.length > 0);

/** The words of a board's text, row by row. */
export function boardWords(text: string): string[][] {
  const rows = splitRows(text, ROW_BREAK);
  if (rows.length !== 1) return rows;
  // On a single line, semicolons end rows (`1,2,3; 4,5,0`) unless they part every tile.
  const groups = splitRows(text, /;/);
  return groups.some((group) => group.length > 1) ? groups : rows;
}

function readTile(word: string): number {
  if (/^(_+|\.)$/.test(word)) return 0;
  if (!/^\d{1,9}$/.test(word)) throw new PuzzleError({ code: 'bad-tile', text: word });
  return Number(word);
}

function sizeOfRows(rows: readonly number[][]): Size {
  const width = rows[0]!.length;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    throw new PuzzleError({ code: 'ragged-rows', row: ragged + 1, length: rows[ragged]!.length, expected: width });
  }
  if (rows.length > 1 && width > 1) return { width, height: rows.length };
  const count = width * rows.length;
  const side = Math.sqrt(count);
  if (!Number.isInteger(side)) throw new PuzzleError({ code: 'not-square', count });
  return { width: side, height: side };
}

function statedSize(text: string, rows: readonly number[][]): Size {
  const size = parseSize(text);
  const isGrid = rows.length > 1 && rows[0]!.length > 1;
  const found = isGrid ? sizeOfRows(rows) : size;
  if (!sameSize(size, found))
    throw new PuzzleError({ code: 'size-mismatch', stated: formatSize(size), found: formatSize(found) });
  return size;
}

/** Reads `1 2 3/4 5 6/7 8 0`, rows on separate lines, a flat square list, or `3x3:1,2,3,4,5,6,7,8,0`. */
export function parseBoard(text: string): Board {
  if (text.length > MAX_BOARD_TEXT) throw new PuzzleError({ code: 'too-long', limit: MAX_BOARD_TEXT });
  const plain = plainDigits(text).trim();
  const prefix = SIZE_PREFIX.exec(plain);
  const rows = boardWords(plain.slice(prefix?.[0].length ?? 0)).map((row) => row.map(readTile));
  if (rows.length === 0) throw new PuzzleError({ code: 'empty-board' });
  return makeBoard(prefix ? statedSize(prefix[1]!, rows) : sizeOfRows(rows), rows.flat());
}

export function formatBoard(board: Board): string {
  return boardRows(board)
    .map((row) => row.join(' '))
    .join('/');
}
