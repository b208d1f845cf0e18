// Takes out of a line what is neither board nor label.
import { plainDigits } from '../puzzle/index.ts';
import { isCell, numbersOf, wordsOf } from './cells.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
/** Numerical programs print 4 as `4.0`, `4.` or `4.000e+00`. The `4.` that begins a numbered line is left. */
const DECIMAL = /(?<![\w.])(?!(?<=^\s*)\d+\.\s+(?!-?\d+\.))-?\d+(\.\d*|(\.\d*)?e[+-]\d+)(?![\w.])/gi;
const DASHED = /(?<![\w-])(\d\d?|[_x*.])(-(\d\d?|[_x*.])){2,}(?![\w-])/g;
/** In `[ 1][ 2][  ]` the brackets are the walls of cells, whereas elsewhere they end rows. */
const BOXED_CELLS = /^(?!.*\d \d)\s*(\[[^[\],]{0,3}\]\s*){2,}$/;
/** A spreadsheet's `#N/A` or `#REF!` begins no comment, nor does a `#` in a list. */
const COMMENT_MARK = /(?<![:\S])\/\/|(?<!\[)#(?!N\/A|[A-Z/0]+[!?]|[,;\]])/g;

/** Undoes what keyboards, word processors and terminals do to digits, quotes and lines. */
export function plainText(text: string): string {
  if (/^[\t\n\r -~]*$/.test(text)) return text;
  return plainDigits(text)
    .replace(COLOUR_CODE, '')
    .replace(INVISIBLE, '')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[│┃║¦]/g, '|')
    .replace(/[\u2500-\u257f‐-―−]/g, '-');
}

/** Respells the ways in which programs print and part tiles. Columns stay in place, since they may show the gap. */
export function plainTiles(line: string): string {
  return (BOXED_CELLS.test(line) ? line.replace(/\]\s*\[|[[\]]/g, '|') : line)
    .replace(/#(2A)?(?=\()|`/gi, ' ')
    .replace(DECIMAL, (number) => String(Number(number)).padStart(number.length))
    .replace(DASHED, (tiles) => tiles.replaceAll('-', ' '));
}

/** A `#` is the gap where it has only tiles round it, and it is part of a label in `Board #3`. */
export function withoutComment(line: string): string {
  for (const { 0: mark, index } of line.matchAll(COMMENT_MARK)) {
    const [before, after] = [line.slice(0, index), line.slice(index + 1).replace(/#.*|\s\/\/.*/, '')];
    const numbers = numbersOf(`${before} ${after}`);
    if (mark === '#' && !/\p{L}/u.test(after) && numbers[0] && !numbers.includes('0')) continue;
    if (numbersOf(before).length > 2 || (wordsOf(before).every(isCell) && !/[,;]$/.test(before))) return before;
  }
  return line;
}
