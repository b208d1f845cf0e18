// The boards that one text can mean. A way of reading counts only if it yields each tile exactly once.
import { boardWords, formatBoard, MAX_BOARD_TEXT, PuzzleError, parseBoard } from '../puzzle/index.ts';
import { withBlankFilled } from './blank-gap.ts';
import { isGapMark, isNumber, LEAST_LISTED, numbersOf, unpack, wordsOf } from './cells.ts';
import { attempt, isRefusal, type Reading, ReadingError, type Refusal, unlessRefused } from './faults.ts';

type Rows = readonly (readonly string[])[];

export interface Candidate extends Reading {
  /** Which words of a line are the board, if it has other numbers too. */
  readonly layout?: string;
  /** Whether those numbers may as well be tiles of a larger board. */
  readonly isDoubtful?: boolean;
}

/** Korf's table has a board's estimate, length and nodes after it. */
const MOST_NUMBERS_AFTER = 4;

/** The sizes that a label gives a list of this many cells. Two bare numbers may be in either order. */
function sizesIn(label: string, cells: number): string[] {
  const written = /(\d+)\s*[x×]\s*(\d+)/i.exec(label) ?? /(?:width|col(?:umn)?s)\W*[:=]\s*(\d+)/i.exec(label);
  const [first = 0, second = cells / first, third] = (written?.slice(1) ?? label.match(/\d+/g) ?? []).map(Number);
  const isStated = written || (!third && /\d\D+\d/.test(label));
  if (!isStated || first * second !== cells || second % 1 !== 0 || Math.min(first, second) < 2) return [];
  return written || first === second ? [`${first}x${second}:`] : [`${first}x${second}:`, `${second}x${first}:`];
}

/** Reads rows that hold nothing but cells, whatever stands for the gap. `size` is a label that may shape a list. */
function readCells(rows: Rows, prefix: string, size: string): Candidate[] {
  const words = rows.flat();
  if (words.some((word) => Number(word) > words.length) || new Set(words).size < words.length) return [];
  const marks = words.filter((word) => !isNumber(word));
  const highestIsGap = marks.length === 0 && !words.some((word) => Number(word) === 0);
  // With one character to a cell, the letters from a stand for 10 and up.
  const isLettered = marks.length > 1 && words.every((word) => word.length === 1);
  const spell = (word: string): string | number => {
    if (isLettered && Number.parseInt(word, 36) < words.length) return Number.parseInt(word, 36);
    return isGapMark(word) || (highestIsGap && Number(word) === words.length) ? 0 : word;
  };
  const text = rows.map((row) => row.map(spell).join(' ')).join('/');
  const isList = !prefix && (rows.length === 1 || rows.length === words.length);
  const stated = isList ? sizesIn(size, words.length) : [];
  const isPlainLine = marks.length === 0 && !highestIsGap && rows.length === 1;
  if (isList && !stated[0] && words.length < LEAST_LISTED && !isPlainLine) return [];
  const notes = highestIsGap ? [{ code: 'highest-is-gap', tile: words.length } as const] : [];
  return (stated[0] ? stated : [prefix]).flatMap(
    (each) => unlessRefused(() => ({ board: parseBoard(each + text), notes })) ?? [],
  );
}

/** Reads a line that has a size or a number before its board, and perhaps figures after it. */
function readAmongNumbers(rows: Rows, size: string): Candidate[] {
  const words = rows.flat();
  const sides = words.slice(0, 2).join(' ');
  if (rows.length === 1 && sizesIn(sides, words.length - 2)[0]) return readCells([words.slice(2)], '', sides);
  const width = rows[1]?.length ?? Math.floor(Math.sqrt(words.length));
  const height = rows.length > 1 ? rows.length : width;
  return [0, 1].flatMap((first) => {
    const others = words.toSpliced(first, width * height);
    const fits = rows.length === 1 || rows.slice(0, -1).every((row, at) => row.length === width + (at ? 0 : first));
    if (!fits || height < 3 || others.length - first > MOST_NUMBERS_AFTER) return [];
    const isDoubtful = rows.length === 1 && others.includes(String(width * height));
    const [found] = readCells([words.slice(first, first + width * height)], rows[1] ? `${width}x${height}:` : '', size);
    // Only a written gap will do: among other numbers, the highest could be anything.
    if (!found || found.notes[0]) return [];
    return { ...found, notes: [{ code: 'extra-numbers' }], layout: `${first} of ${words.length}`, isDoubtful };
  });
}

export function candidatesIn(written: string, size = ''): Candidate[] {
  if (written.length > MAX_BOARD_TEXT) return [];
  const prefix = /^\s*\d+\s*[x×]\s*\d+\s*:/i.exec(written)?.[0] ?? '';
  const text = written.slice(prefix.length);
  const rows = boardWords(text);
  const packed = rows.flat().map((word) => unpack(word) ?? []);
  let found = readCells(rows, prefix, size);
  if (!found[0] && rows.flat().every(isNumber)) found = readCells(boardWords(withBlankFilled(text)), prefix, size);
  if (!found[0] && packed.every((row) => row[0])) found = readCells(packed, prefix, size);
  return found[0] || prefix || text.includes('\n') ? found : readAmongNumbers(rows, size);
}

/** Why a text is no board. A mark for the gap or packed digits are not to blame. */
export function faultOf(text: string): Refusal {
  const words = wordsOf(text);
  const isPacked = words.length <= 4 && words.every((word) => /^\d{3,25}$/.test(word));
  const [mark, ...marks] = words.filter((word) => !isNumber(word));
  const isMarked = mark && marks.length === 0 && isGapMark(mark) && !words.includes('0');
  const plain = isPacked ? text.replace(/\d/g, '$& ') : isMarked ? text.replace(mark, '0') : text;
  const tiles = numbersOf(plain).map(Number);
  const isWhole = /[\n/]/.test(text) || (tiles.length > 3 && Math.sqrt(tiles.length + 1) % 1 === 0);
  if (isWhole && tiles[2] && !mark && tiles.every((_, at) => tiles.includes(at + 1)))
    return new ReadingError({ code: 'no-gap' });
  const fault = attempt(() => parseBoard(text.length > MAX_BOARD_TEXT ? text : plain));
  return isRefusal(fault) ? fault : new PuzzleError({ code: 'not-square', count: tiles.length });
}

/** The one board that the text means. `usual` is the layout of the lines round it. */
export function onlyReading(text: string, candidates: readonly Candidate[], usual?: string): Reading {
  const [first, second] = candidates;
  const asUsual = candidates.find(({ layout }) => layout && layout === usual);
  if (asUsual) return asUsual;
  if (!first || (!second && first.isDoubtful)) throw faultOf(text);
  if (!second) return first;
  throw new ReadingError({ code: 'two-readings', first: formatBoard(first.board), second: formatBoard(second.board) });
}
