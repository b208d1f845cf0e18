// JSON, rows of tables and lines with words in them all come down to fields: texts, each with the words that name it.
/// <reference path="./papaparse.d.ts" />
import papa from 'papaparse/papaparse.min.js';
import { candidatesIn } from './board.ts';
import { cellsOf, hasRows, isCell, isGapMark, LEAST_LISTED, numbersOf, shareMost, wordsOf } from './cells.ts';
import { isLink } from './links/index.ts';
import { movesIn } from './moves.ts';

export interface Field {
  readonly label: string;
  readonly text: string;
}

const DATE = /\b(\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-](\d{4}|\d\d(?= \d\d?:)))([T ]\d\d?:[\d:.]+)?/g;
/** What may be part of a label: `7.`, a size before a word, a sign, or any word. A size's own colon is not. */
const LABEL = /^\s*\d+[.)](?=\s)|\d+ ?[x×] ?\d+(?= \p{L}{2})|(?<!\d\s?[x×]\s?\d+\s?):|=|->|[^\s,;|:="'/[\](){}]+/giu;

export const readsAlone = (text: string): boolean =>
  (hasRows(text) || cellsOf(text).length >= LEAST_LISTED || /\d{3}\s\d/.test(text)) &&
  candidatesIn(text).some(({ layout }) => !layout);
export const isMeantAsBoard = (text: string): boolean =>
  numbersOf(text.replace(DATE, '')).length >= (hasRows(text) ? 4 : LEAST_LISTED - 1) && !isLink(text);
/** A few moves may be a word, such as the heading URL. The commas in a link of Tatham's part its tiles, not cells. */
export const leadsToBoard = (text: string): boolean =>
  isLink(text) ? !/#\d+x\d+:\d+$/.test(text) : (movesIn(text)?.length ?? 0) > 5;

/** The runs of cells in a line, each with the words before it. The last run may be empty. */
export function fieldsOfLine(written: string): Field[] {
  const line = written.replace(DATE, 'date');
  const fields: Field[] = [];
  let [label, from] = ['', 0];
  for (const { 0: word, index } of line.matchAll(LABEL)) {
    if (!/[:=>]/.test(word) && isCell(word)) continue;
    const text = line.slice(from, index);
    if (/\d/.test(text)) fields.push({ label, text });
    label = /\d/.test(text) ? word : label + text + word;
    from = index + word.length;
  }
  return [...fields, { label, text: line.slice(from) }];
}

export function splitRow(row: string, delimiter: string): string[] {
  const { data, errors } = papa.parse(row, { delimiter, newline: '\n' });
  return errors.length > 0 ? [] : (data[0] ?? []).map((cell) => cell.trim());
}

/** The cell of a table's row that holds a board, or was meant to. */
export function boardCell(row: string): { delimiter: string; index: number } | undefined {
  const cells = ['\t', ';', '|', ',']
    .filter((delimiter) => row.includes(delimiter))
    .flatMap((delimiter) => splitRow(row, delimiter).map((text, index) => ({ delimiter, index, text })))
    .filter(({ text }) => text.length > 5 && wordsOf(text).length < wordsOf(row).length)
    // A delimiter that only happens to be in a note leaves other cells clinging to the board.
    .sort((a, b) => a.text.length - b.text.length);
  return [readsAlone, isMeantAsBoard, leadsToBoard].flatMap((test) => cells.filter(({ text }) => test(text)))[0];
}

/** A value as the text of one board, unless it holds several. */
function textOfJson(value: unknown): string | undefined {
  if (!Array.isArray(value)) return value && typeof value === 'object' ? undefined : String(value).trim() || '_';
  const items = value.map(textOfJson);
  if (!items.every((item) => item !== undefined)) return undefined;
  if (items.every((item) => item.length < 3 || isGapMark(item)) || value.some(Number.isFinite)) return items.join(' ');
  const areBoards = items.some(hasRows) || shareMost(cellsOf(items[0]!), cellsOf(items[1] ?? ''));
  return areBoards ? undefined : items.join('/');
}

/** The records of a JSON value. An object's plain fields come before those nested in it. */
export function recordsOfJson(value: unknown, label = ''): Field[][] {
  const text = textOfJson(value);
  if (text !== undefined) return [[{ label, text }]];
  if (Array.isArray(value)) return value.flatMap((item) => recordsOfJson(item, label));
  const records: Field[][] = [[]];
  for (const [key, item] of Object.entries(value as object)) {
    const inner = recordsOfJson(item, `${label} ${key}`);
    if (textOfJson(item) === undefined) for (const record of inner) records.push(record);
    else records[0]!.push(...inner[0]!);
  }
  return records;
}
