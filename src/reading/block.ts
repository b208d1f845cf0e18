// Cuts a run of rows into boards, and the sizes and counts that head them. A cut is made only where the rows below it
// are accounted for too, so that a part of a faulty grid never passes for a smaller board.
import { MAX_SIDE } from '../puzzle/index.ts';
import { type Candidate, candidatesIn } from './board.ts';
import { isNumber, LEAST_LISTED, shareMost } from './cells.ts';

export interface Row {
  readonly text: string;
  readonly cells: readonly string[];
  readonly followsBlank: boolean;
}

type Rows = readonly Row[];
/** How many rows a board takes, and what they can mean. A faulty one has no candidates. */
type Cut = { readonly count: number; readonly candidates: readonly Candidate[] };

const MOST_HEADS = 3;
/** A count or a size. A -1 says that the gap's home is the usual one. */
const HEAD = /^\W*(\d{1,6}((\s*[x×,;]\s*|\s+)(\d\d?|-1))?|-1)\W*$/i;

export const textOf = (rows: readonly { text: string }[]): string => rows.map(({ text }) => text).join('\n');
const cellsIn = (rows: Rows): string[] => rows.flatMap(({ cells }) => cells);
const isList = ({ cells }: Row): boolean => cells.length >= LEAST_LISTED - 1;

/** Whether the next row may be more of the same board. In a column any may be. */
function mayGoOn(rows: Rows, count: number): boolean {
  const [seen, next] = [cellsIn(rows.slice(0, count)), rows[count]!.cells];
  const isAsWide = [0, 1].includes(rows[0]!.cells.length - next.length);
  return seen.length === count || (isAsWide && !next.some((cell) => seen.includes(cell)));
}

/** Whether a board ends after this many rows, to judge by the look of the lines. */
function looksEnded(rows: Rows, count: number): boolean {
  const [first, next] = [rows[0]!, rows[count]];
  if (!next) return true;
  // Some programs write an empty line after every row, and then it ends nothing.
  const isSpaced = rows[count - 1]!.followsBlank || (rows[count + 1]?.followsBlank && next.cells.length > 1);
  if (next.followsBlank && (count > 1 ? !isSpaced : isList(first))) return true;
  const isSquare = count === (isList(first) ? 1 : Math.max(3, first.cells.length)) && !mayGoOn(rows, count);
  if (isSquare && shareMost(cellsIn(rows.slice(0, count)), cellsIn(rows.slice(count, 2 * count)))) return true;
  return isList(next) && next.cells.length !== first.cells.length && candidatesIn(next.text).length > 0;
}

/** Each run of rows from the first that reads as a board, longest first. */
function boardsAtTop(rows: Rows, size: string): Cut[] {
  const cuts: Cut[] = [];
  const seen = new Set<string>();
  for (const [index, { cells }] of rows.entries()) {
    if (index > MAX_SIDE ** 2 || cells.some((cell) => seen.has(cell))) break;
    for (const cell of cells) seen.add(cell);
    if (index > 0 && [...seen].some((cell) => isNumber(cell) && Number(cell) > seen.size)) continue;
    const candidates = candidatesIn(textOf(rows.slice(0, index + 1)), size);
    if (candidates.length > 0) cuts.unshift({ count: index + 1, candidates });
  }
  return cuts;
}

function beginsBoard(rows: Rows, size: string, heads = MOST_HEADS): boolean {
  if (boardsAtTop(rows, size).length > 0) return true;
  return heads > 0 && HEAD.test(rows[0]?.text ?? '') && beginsBoard(rows.slice(1), rows[0]!.text, heads - 1);
}

/** The first board, or nothing if the first row is a head. */
export function firstCut(rows: Rows, size: string): Cut | undefined {
  const cuts = boardsAtTop(rows, size)
    // The first rows of a board may well read as a smaller one, with their highest number for the gap.
    .filter(({ candidates }, index) => index === 0 || candidates[0]!.notes.length === 0)
    .filter(({ count }) => looksEnded(rows, count) || (!mayGoOn(rows, count) && beginsBoard(rows.slice(count), size)));
  // The first row of a board that is two wide may instead be the size of the board below it.
  const rivals = cuts[0] && rows[0]!.cells.length === 2 ? boardsAtTop(rows.slice(1), '') : [];
  const rival = rivals.find(({ count }) => [`2,${count}`, `${count},2`].includes(String(rows[0]!.cells)));
  if (rival) return { count: rival.count + 1, candidates: [...cuts[0]!.candidates, ...rival.candidates] };
  if (cuts[0]) return { count: cuts[0].count, candidates: cuts.flatMap(({ candidates }) => candidates) };
  const standsOut = rows.length === 1 || (rows[0]!.cells.length === 1 && !rows[MOST_HEADS]?.text.match(/^\W*\d+\W*$/));
  if (HEAD.test(rows[0]!.text) && (standsOut || beginsBoard(rows, size))) return undefined;
  return { count: rows.findIndex((_, index) => looksEnded(rows, index + 1)) + 1, candidates: [] };
}
