// Finds the boards in a file: one on each line, or grids between empty lines, or one column of a table.
import { MAX_BOARD_TEXT, MAX_SIDE, PuzzleError, parseBoard } from '../../puzzle/index.ts';

export interface Entry {
  /** A board's text is not yet checked. */
  readonly kind: 'board' | 'comment' | 'title';
  /** Where it begins, counting from 1. */
  readonly line: number;
  readonly text: string;
}

/** A spreadsheet's `#N/A` or `#REF!` is no comment. */
const COMMENT = /(?:^"?|\s)(?:#(?!N\/A|[A-Z/0]+[!?])|\/\/).*$/;
/** Nothing but what spreadsheets and JSON write round an empty row. */
const BLANK = /^[\s,;"'[\]]*$/;
/** A ruled line of a drawn grid or a Markdown table, or the fence of a code block. */
const RULE = /^[\s|:]*[-=+][-=+|:\s]*$|^```\w*$/;
const HAS_SEVERAL_ROWS = /[\d_.]\s*[/\])}].*[\d_.]|\d\s*[x×]\s*\d+\s*:/i;
const TILE = /^(\d+|_+|\.)$/;
const GAP = /^(0+|_+|\.)$/;
const LEAST_TILES = 4;

const wordsOf = (text: string): string[] => text.match(/[^\s,;|:"'/[\](){}]+/g) ?? [];
const tileCount = (text: string): number => wordsOf(text).filter((word) => TILE.test(word)).length;

function isBoard(text: string): boolean {
  try {
    parseBoard(text);
    return true;
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

/** In `Board #3`, with the board in the next column, the `#` begins no comment. */
function withoutComment(line: string): string {
  const before = line.replace(COMMENT, '').trim();
  return before === '' || tileCount(before) > 1 ? before : line;
}

/** A title is mostly words, whereas a board with a slip in it is mostly numbers. */
function isProse(text: string): boolean {
  const words = text.match(/[^\s,;|]+/g) ?? [];
  return /\p{L}/u.test(text) && words.filter((word) => /^\W*\d+\W*$/.test(word)).length * 2 <= words.length;
}

/** The board's column, if the line is a row of a table. */
function boardField(line: string): string | undefined {
  for (const delimiter of ['\t', ';', '|', ',']) {
    const fields = line.match(new RegExp(`(?:"[^"]*"|[^${delimiter}])+`, 'g')) ?? [];
    const long = fields.filter((field) => tileCount(field) >= LEAST_TILES);
    // A date with a time has enough numbers too.
    const boards = long.length > 1 ? long.filter((field) => isBoard(field) && HAS_SEVERAL_ROWS.test(field)) : long;
    if (fields.length > 1 && boards.length === 1) return boards[0]!.replace(/^[\s"']+|[\s"']+$/g, '');
  }
  return undefined;
}

/** Neighbouring lines of plain numbers are the rows of one grid, unless they look like a flat board each. */
function boardsOfBlock(block: readonly Entry[]): readonly Entry[] {
  if (block.length < 2 || block.length > MAX_SIDE) return block;
  const grid = { ...block[0]!, text: block.map(({ text }) => text).join('\n') };
  if (isBoard(grid.text)) return [grid];
  const withGap = block.filter(({ text }) => wordsOf(text).some((word) => GAP.test(word)));
  // A row of a 4×4 grid can pass for a 2×2 board, but a longer row hardly can.
  const whole = block.filter(({ text }) => tileCount(text) > LEAST_TILES && isBoard(text));
  const isFlat = withGap.length * 2 > block.length && block.some(({ text }) => tileCount(text) >= LEAST_TILES);
  return isFlat || whole.length * 2 >= block.length ? block : [grid];
}

export async function* entriesOf(lines: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Entry> {
  const block: Entry[] = [];
  let line = 0;
  let hasBegun = false;
  for await (const raw of lines) {
    line++;
    // One character over the limit is enough for the board to be refused.
    const whole = raw
      .slice(0, MAX_BOARD_TEXT + 1)
      .normalize('NFKC')
      .trim();
    const text = withoutComment(whole);
    if (text === '' && whole !== '') yield { kind: 'comment', line, text: whole };
    else if (BLANK.test(text)) yield* boardsOfBlock(block.splice(0));
    else if (!RULE.test(text)) {
      const field = boardField(text);
      if (!hasBegun && field === undefined && isProse(text) && !isBoard(text)) {
        yield { kind: 'title', line, text };
        continue;
      }
      hasBegun = true;
      const standsAlone = field !== undefined || HAS_SEVERAL_ROWS.test(text) || isProse(text);
      if (standsAlone || block.length > MAX_SIDE) yield* boardsOfBlock(block.splice(0));
      if (standsAlone) yield { kind: 'board', line, text: field ?? text };
      else block.push({ kind: 'board', line, text });
    }
  }
  yield* boardsOfBlock(block);
}
