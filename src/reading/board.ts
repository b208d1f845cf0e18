// Reads the text of one board. Every form beyond `parseBoard`'s counts only if it yields each tile exactly once.
import { type Board, boardWords, MAX_BOARD_TEXT, PuzzleError, parseBoard } from '../puzzle/index.ts';
import { withBlankFilled } from './blank-gap.ts';
import { isGapMark, isNumber, unpack, wordsOf } from './cells.ts';
import { attempt, isRefusal, type Note, type Reading, ReadingError, type Refusal, unlessRefused } from './faults.ts';

type Rows = readonly (readonly string[])[];

/** A shorter list makes a board by chance: `1 2 3 4` is more likely a row. */
export const LEAST_LISTED = 9;
const SIZE_PREFIX = /^\s*\d+\s*[x×]\s*\d+\s*:/i;
/** Spreadsheets and numerical programs print `4.0` and `4.`. */
const DECIMALS = /(?<![\d.])(\d+)\.0*(?![\d.])/g;

/** Respells the words that stand for a tile or the gap. */
function numbered(words: readonly string[]): { tiles: string[]; notes: Note[] } {
  const others = words.filter((word) => !isNumber(word));
  if (others.length === 0 && !words.some((word) => Number(word) === 0)) {
    const tile = words.length;
    return {
      tiles: words.map((word) => (Number(word) === tile ? '0' : word)),
      notes: [{ code: 'highest-is-gap', tile }],
    };
  }
  // With one character to a cell, the letters from a stand for 10 and up.
  const isLettered = others.length > 1 && words.every((word) => word.length === 1);
  const spell = (word: string): string => {
    const value = Number.parseInt(word, 36);
    if (isLettered && value < words.length) return String(value);
    return isGapMark(word) ? '0' : word;
  };
  return { tiles: words.map(spell), notes: [] };
}

/** Reads rows that hold nothing but the board's cells. */
export function readCells(rows: Rows, sizePrefix = ''): Reading | undefined {
  const { tiles, notes } = numbered(rows.flat());
  if (rows.length === 1 && !sizePrefix && tiles.length < LEAST_LISTED) return undefined;
  const text = rows.map((row) => tiles.splice(0, row.length).join(' ')).join('/');
  const board = unlessRefused(() => parseBoard(sizePrefix + text));
  return board && { board, notes };
}

/** Reads `413725086`, and the rows of `413 725 086` however they are parted. */
function readPacked(rows: Rows, sizePrefix: string): Reading | undefined {
  const unpacked = rows.flat().map((word) => unpack(word) ?? []);
  return unpacked.some((row) => row.length === 0) ? undefined : readCells(unpacked, sizePrefix);
}

/** Reads rows with a label before the first or a remark after the last, as in `start = [[…]]` or `7. 1 2/3 0 easy`. */
function readLabelled(all: Rows): Reading | undefined {
  const isRow = (row: readonly string[]): boolean => row.some(isNumber);
  const rows = all.slice(all.findIndex(isRow), all.findLastIndex(isRow) + 1);
  if (rows.length < 2) return undefined;
  const [first, last, middle] = [rows[0]!, rows.at(-1)!, rows.slice(1, -1)];
  const width = middle[0]?.length ?? Math.min(first.length, last.length);
  const reading = readCells([first.slice(-width), ...middle, last.slice(0, width)]);
  const dropsNumbers = isRow(first.slice(0, -width)) || isRow(last.slice(width));
  return reading && dropsNumbers ? { ...reading, notes: [...reading.notes, { code: 'extra-numbers' }] } : reading;
}

const isEveryTileButGap = (cells: readonly string[]): boolean =>
  new Set(cells.map(Number)).size === cells.length &&
  cells.every((cell) => isNumber(cell) && Number(cell) >= 1 && Number(cell) <= cells.length);

/** Whether one more cell would make a board of these rows. */
function lacksOnlyGap(rows: Rows): boolean {
  const cells = rows.length === 1 && rows[0]!.length === 1 ? [...rows[0]![0]!] : rows.flat();
  const isGridOrSquare = rows.length > 1 || (cells.length >= LEAST_LISTED - 1 && Math.sqrt(cells.length + 1) % 1 === 0);
  return isGridOrSquare && isEveryTileButGap(cells);
}

function readLeniently(written: string): Reading | undefined {
  const sizePrefix = SIZE_PREFIX.exec(written)?.[0] ?? '';
  const text = written.slice(sizePrefix.length).replace(DECIMALS, (whole, digits) => digits.padStart(whole.length));
  const rows = boardWords(text);
  if (rows.length === 0) return undefined;
  const filled = wordsOf(text).every(isNumber) ? withBlankFilled(text) : undefined;
  const board: Board | undefined = filled ? unlessRefused(() => parseBoard(sizePrefix + filled)) : undefined;
  const reading =
    (board && { board, notes: [] }) ??
    readCells(rows, sizePrefix) ??
    readPacked(boardWords(written.slice(sizePrefix.length)), sizePrefix) ??
    (sizePrefix ? undefined : readLabelled(boardWords(text.replace(/[:=]/g, ' '))));
  if (!reading && lacksOnlyGap(rows)) throw new ReadingError({ code: 'no-gap' });
  return reading;
}

/** The real fault of a board that is packed, or has a mark for its gap, which would otherwise be blamed. */
function plainestFault(text: string): Refusal | undefined {
  const words = wordsOf(text);
  const marks = words.filter((word) => !isNumber(word));
  const isPacked = words.length <= 4 && words.every((word) => /^\d{3,25}$/.test(word));
  const isMarked = marks.length === 1 && isGapMark(marks[0]!) && !words.includes('0');
  if (words.length === 1 && !isPacked && marks.length === 0) return new PuzzleError({ code: 'not-square', count: 1 });
  if (!isPacked && !isMarked) return undefined;
  const fault = attempt(() => parseBoard(isPacked ? text.replace(/\d/g, '$& ') : text.replace(marks[0]!, '0')));
  return isRefusal(fault) ? fault : undefined;
}

/** Reads one board, on one line or several. Where no form fits, the fault is that of the plain notation. */
export function readBoardText(text: string): Reading {
  const board = attempt(() => parseBoard(text));
  if (!isRefusal(board)) return { board, notes: [] };
  if (text.length > MAX_BOARD_TEXT) throw board;
  const reading = readLeniently(text);
  if (reading) return reading;
  throw plainestFault(text) ?? board;
}
