// The first pass over a file: whole records, with what is not data taken out.
import { MAX_BOARD_TEXT, MAX_SIDE } from '../puzzle/index.ts';
import { tileCount } from './cells.ts';

export interface Line {
  /** Where it begins, counting from 1. */
  readonly line: number;
  readonly text: string;
}

/** A spreadsheet's `#N/A` or `#REF!` is no comment. */
const COMMENT = /(?:^"?|\s)(?:#(?!N\/A|[A-Z/0]+[!?])|\/\/).*$/;
/** Nothing but what spreadsheets and JSON write round an empty row. */
export const BLANK = /^[\s,;"'[\]{}]*$/;
/** A ruled line of a drawn grid or a Markdown table, or the fence of a code block. */
export const RULE = /^[-=+|:_*~,;\s]{3,}$|^\s*```\w*\s*$/;
const BOXED_CELLS = /^\s*(\[[^[\],]{0,3}\]\s*){2,}$/;
const OPEN_QUOTE = /^(?:[^"]|"[^"]*")*(?<=^|[,;\t])"[^"]*$/;

/** In `Board #3`, with the board in the next column, the `#` begins no comment. */
export function withoutComment(line: string): string {
  const before = line.replace(COMMENT, '');
  return before.trim() === '' || tileCount(before) > 1 ? before : line;
}

/** In `[ 1][ 2][  ]` the brackets are the walls of cells, whereas elsewhere they end rows. */
export const withWalls = (line: string): string =>
  BOXED_CELLS.test(line) && !/\d \d/.test(line) ? line.replace(/\]\s*\[|[[\]]/g, '|') : line;

/** Joins the lines of a spreadsheet's cell that has line breaks in it. A quote that never closes is left alone. */
export class Records {
  private readonly open: Line[] = [];

  *push(next: Line): Generator<Line> {
    if (this.open.length === 0 && !(next.text.length <= MAX_BOARD_TEXT && OPEN_QUOTE.test(next.text))) yield next;
    else if (this.open.push(next) > 1 && next.text.split('"').length % 2 === 0) {
      const parts = this.open.splice(0);
      yield { line: parts[0]!.line, text: parts.map(({ text }) => text).join('/') };
    } else if (this.open.length > MAX_SIDE) yield* this.end();
  }

  *end(): Generator<Line> {
    yield* this.open.splice(0);
  }
}
