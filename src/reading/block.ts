// Neighbouring lines of numbers: the rows of grids, flat boards, and the sizes or counts that head them.
import { cellCount, MAX_SIDE, parseBoard, type Size } from '../puzzle/index.ts';
import { LEAST_LISTED, readBoardText } from './board.ts';
import { cellsOf } from './cells.ts';
import { unlessRefused } from './faults.ts';
import type { Line } from './lines.ts';

export interface Row extends Line {
  readonly cells: readonly string[];
}

const HEADER = /^\W*(\d{1,6})(?:(?:\s*[x×,;]\s*|\s+)(\d{1,2}))?\W*$/i;

export const rowOf = (line: Line): Row => ({ ...line, cells: cellsOf(line.text) });
export const textOf = (rows: readonly Line[]): string => rows.map(({ text }) => text).join('\n');
const reads = (rows: readonly Line[]): boolean => unlessRefused(() => readBoardText(textOf(rows))) !== undefined;

/** How many lines must be in hand before the first can be judged: a header, a whole board, and one more. */
export const lookAhead = (last: Row): number => (last.cells.length === 1 ? MAX_SIDE ** 2 : MAX_SIDE) + 2;

/** The rows up to where another board begins. No board has a tile twice, so that is where the numbers come again. */
function untilRepeat(rows: readonly Row[]): readonly Row[] {
  const seen = new Set<string>();
  const width = rows[0]?.cells.length ?? 0;
  const end = rows.findIndex(({ cells }, index) => {
    if (index > 0 && cells.filter((cell) => seen.has(cell)).length * 2 > cells.length) return true;
    const changesWidth = index > 1 && (cells.length > width || (cells.length === 1 && width > 1));
    if (changesWidth && unlessRefused(() => parseBoard(textOf(rows.slice(0, index))))) return true;
    for (const cell of cells) seen.add(cell);
    return false;
  });
  return end < 0 ? rows : rows.slice(0, end);
}

/** The rows of the first board. A faulty grid stays whole, so that it gets one error. */
export function firstBoardRows(rows: readonly Row[]): readonly Row[] {
  const grid = untilRepeat(rows);
  if (grid.length === 1 || reads(grid)) return grid;
  // A row of a 4×4 grid can pass for a 2×2 board, but a longer row hardly can.
  const flat = grid.filter((row) => row.cells.length > MAX_SIDE || (row.cells.length >= LEAST_LISTED && reads([row])));
  return flat.length * 2 >= grid.length ? grid.slice(0, 1) : grid;
}

/** The numbers of the first row, if it is a size or a count and no part of a board. */
export function headerOf(rows: readonly Row[]): number[] | undefined {
  const [, ...written] = HEADER.exec(rows[0]!.text) ?? [];
  const numbers = written.filter(Boolean).map(Number);
  if (numbers.length === 0 || reads(untilRepeat(rows))) return undefined;
  const below = untilRepeat(rows.slice(1));
  const width = below[0]?.cells.length ?? 0;
  if (width === 0 || reads(below)) return numbers;
  if (numbers.length === 2)
    return numbers[0]! * numbers[1]! === below.flatMap(({ cells }) => cells).length ? numbers : undefined;
  const isCountAboveSize = HEADER.test(rows[1]!.text) && (rows[2]?.cells.length ?? Infinity) > width;
  return width > rows[0]!.cells.length || isCountAboveSize ? numbers : undefined;
}

/** A header may give the side, the number of cells or of tiles, or both sides in either order. */
export function describes([first, second]: readonly number[], size: Size): boolean {
  const { width, height } = size;
  if (second !== undefined) return (first === width && second === height) || (first === height && second === width);
  return [width, height, cellCount(size), cellCount(size) - 1].includes(first!);
}
