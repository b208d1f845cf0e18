// Finds the board's cell in a row of a table.
import { readBoardText } from './board.ts';
import { isNumber, tileCount, wordsOf } from './cells.ts';
import { unlessRefused } from './faults.ts';
import { isLink } from './links/index.ts';
import { LEAST_SCRAMBLE, movesIn } from './moves.ts';

const DELIMITERS = ['\t', ';', '|', ','];
const LEAST_TILES = 4;
/** The commas in a link of Tatham's part its tiles, not a table's cells. */
const CUT_GAME_ID = /#\d+x\d+:\d+$/;
const TIME_OF_DAY = /\s\d\d?:\d\d/;

export const HAS_SEVERAL_ROWS = /[\d_.]['"]?\s*[/\])}].*[\d_.]|\d\s*[x×]\s*\d+\s*:/i;

export interface Column {
  readonly delimiter: string;
  readonly index: number;
}

export interface Cell extends Column {
  readonly text: string;
}

function cellsParted(line: string, delimiter: string): Cell[] {
  if (!line.includes(delimiter)) return [];
  const fields = line.match(new RegExp(`(?<=^|[${delimiter}])(?:"[^"]*"|[^${delimiter}])*`, 'g')) ?? [];
  return fields.map((field, index) => ({ delimiter, index, text: field.replace(/^[\s"']+|[\s"']+$/g, '') }));
}

function holdsBoard({ text }: Cell): boolean {
  // A row of a 4×4 grid can pass for a 2×2 board, and a serial number for packed digits with no gap.
  if (text.length < 7 || (tileCount(text) <= LEAST_TILES && wordsOf(text).length > 1 && !HAS_SEVERAL_ROWS.test(text))) {
    return false;
  }
  if (isLink(text) || (isNumber(text) && !text.includes('0'))) return false;
  return unlessRefused(() => readBoardText(text)) !== undefined;
}

const onlyOne = (cells: readonly Cell[]): Cell | undefined => (cells.length === 1 ? cells[0] : undefined);

/** The cell that holds a board, or else the one that was meant to. `known` is the column of the rows above. */
export function boardCell(line: string, known: Column | undefined): Cell | undefined {
  const partings = DELIMITERS.map((delimiter) => cellsParted(line, delimiter)).filter(
    (cells) => cells.filter(({ text }) => text !== '').length > 1,
  );
  const first = (test: (cell: Cell) => boolean): Cell | undefined =>
    partings
      .flatMap((cells) => onlyOne(cells.filter(test)) ?? [])
      // A delimiter that only happens to be in a note leaves other cells clinging to the board.
      .sort((a, b) => a.text.length - b.text.length)[0];
  const isLong = ({ text }: Cell): boolean =>
    tileCount(text) >= LEAST_TILES && !TIME_OF_DAY.test(text) && !isLink(text);
  return (
    first(holdsBoard) ??
    first((cell) => isLong(cell) && cell.delimiter === known?.delimiter && cell.index === known.index) ??
    first(isLong) ??
    first(({ text }) => isLink(text) && !CUT_GAME_ID.test(text)) ??
    first(({ text }) => (movesIn(text)?.length ?? 0) >= LEAST_SCRAMBLE)
  );
}

/** Whether this is a row of the table with no board meant: a total, an empty entry, or the heading again. */
export function lacksBoard(line: string, { delimiter, index }: Column): boolean {
  const cells = cellsParted(line, delimiter);
  if (cells.length === 0 || tileCount(cells[index]?.text ?? '') > 1) return false;
  return !cells[index]?.text || /^\W*(total|sum|average|mean|count)\b/i.test(line);
}
