// The first pass over a text: what each line is, judged by itself.
import { MAX_BOARD_TEXT } from '../puzzle/index.ts';
import { hasRows, numbersOf, wordsOf } from './cells.ts';
import {
  boardCell,
  type Field,
  fieldsOfLine,
  isMeantAsBoard,
  leadsToBoard,
  readsAlone,
  recordsOfJson,
  splitRow,
} from './fields.ts';
import { isLink } from './links/index.ts';
import { scrambleIn } from './moves.ts';
import { plainText, plainTiles, withoutComment } from './plain.ts';
import { SAVE, TATHAM_SEED } from './tatham.ts';

export interface Item extends Field {
  /** Where it begins, counting from 1. */
  readonly line: number;
  /** A row may be any part of a board, or a size or count. A whole is a board, a link or moves. */
  readonly kind: 'row' | 'whole' | 'blank' | 'comment' | 'label' | 'row with no board';
  /** The rest of its record, which may give its size. */
  readonly beside?: string;
  /** How many boards its record holds, besides goals. */
  readonly boards?: number;
}

type Part = Omit<Item, 'line'>;

/** Nothing but what spreadsheets and programs write round an empty row, or the fence of a code block. */
const BLANK = /^[\s,;"'[\]{}()]*$|^\s*```\w*\s*$/;
/** A ruled line of a drawn grid or a Markdown table. */
const RULE = /^[-=+|:_*~,;\s]{3,}$/;
const QUOTED_CELL = /(?<=^|[,;\t])"[^"]{1,2000}"(?=[,;\t]|$)/gm;
const MOVES = /solution|moves/i;
const GOAL = /goal|target|ziel|objetivo|objectif|(?<!\p{L})цел[ье]|ціль|लक्ष्य|هدف|目[标標]|ゴール/iu;
/** These mean a goal only at the end of a label: `Final state` does, and `Final exam` does not. */
const GOAL_AT_END = /\b(final|end|solved|desired|meta|but)[ _]?(state|board|positions?|config\w*)?\P{L}*$/iu;

export const namesGoal = (label: string): boolean => GOAL.test(label) || GOAL_AT_END.test(label);

/** A record's board and its goals. `meant` is the field to blame if none reads. */
function partsOfRecord(fields: readonly Field[], meant?: Field): Part[] {
  const goals = fields.filter(({ label, text }) => namesGoal(label) && (isMeantAsBoard(text) || readsAlone(text)));
  const others = fields.filter((field) => !goals.includes(field));
  const boards = others.filter(({ label, text }) => readsAlone(text) || (isMeantAsBoard(text) && !MOVES.test(label)));
  const main =
    boards[0] ??
    others.find((field) => field === meant) ??
    others.find(({ label, text }) => leadsToBoard(text) && !MOVES.test(label)) ??
    others.find(({ text }) => /^(\S{1,4} ){3,}\S{1,4}$/.test(text) && numbersOf(text).length > 2);
  const beside = others.flatMap((field) => (field === main ? [] : `${field.label}: ${field.text}`)).join(' ');
  const wholes = [main ?? [], goals]
    .flat()
    .map((field): Part => ({ ...field, kind: 'whole', beside, boards: boards.length }));
  return main ? wholes : [{ kind: 'row with no board', text: beside, label: '', beside }, ...wholes];
}

function partsOfJson(text: string): Part[] | undefined {
  // A line such as `[4, 1, 3]` may be a row of a grid.
  if (!/^\s*(\{|\[\s*[[{]|\[\s*\n|\[\s*"[^"]{3})/.test(text)) return undefined;
  try {
    return recordsOfJson(JSON.parse(text)).flatMap((fields) => (fields.length > 0 ? partsOfRecord(fields) : []));
  } catch {
    return undefined;
  }
}

/** A line that is in no table: a board or a row with its label, or else a label alone. */
function partsOfWords(line: string): Part[] {
  if (isLink(line) || TATHAM_SEED.test(line) || scrambleIn(line)) return [{ kind: 'whole', text: line, label: '' }];
  const fields = readsAlone(line) ? [{ label: '', text: line }] : fieldsOfLine(line);
  const numbered = fields.filter(({ text }) => /\d/.test(text));
  const data = numbered.filter(
    ({ text }) => numbersOf(text).length > 2 || /\w{9}|\d{3}\W+\d|\]\s*[,\]]|\[\s*\[/.test(text),
  );
  const isWhole = ({ text }: Field): boolean => hasRows(text) && !/^\s*\/|\/\s*$/.test(text);
  if (data.length > 1 || data.some(isWhole)) return partsOfRecord(fields, data[0]);
  const main = data[0] ?? numbered.find(({ label }) => numbered.length === 1 || label === ':');
  const label = fields.map((field) => field.label + (field === main ? '' : field.text)).join(' ');
  const isRow =
    data[0] ||
    (!fields.at(-1)!.label && (/\d/.test(line) || wordsOf(line).length === 1)) ||
    numbersOf(line).length > (label.match(/\p{L}+/gu) ?? []).length;
  return [
    isRow
      ? { kind: 'row', text: main?.text ?? line, label: main ? label : '' }
      : { kind: 'label', text: line, label: line },
  ];
}

export function itemsOf(written: string, firstLine: number): Item[] {
  const whole = plainText(written).replace(/\r\n|[\r\v\u2028\u2029]/g, '\n');
  const json = partsOfJson(whole);
  if (json) return json.map((part) => ({ ...part, line: firstLine }));
  let heading = '';
  let column: ReturnType<typeof boardCell>;

  function partsOf(raw: string): Part[] {
    if (raw.length > MAX_BOARD_TEXT || raw.startsWith('SAVEFILE:')) return [{ kind: 'whole', text: raw, label: '' }];
    if (BLANK.test(raw) || RULE.test(raw)) return BLANK.test(raw) ? [{ kind: 'blank', text: '', label: '' }] : [];
    const isOpaque = TATHAM_SEED.test(raw) || (isLink(raw) && !/^\s*(#|\/\/)/.test(raw));
    const text = (isOpaque ? raw : withoutComment(plainTiles(raw))).replaceAll('\v', '/');
    if (BLANK.test(text)) return [{ kind: 'comment', text: raw, label: raw }];
    column = readsAlone(text) ? undefined : (boardCell(text) ?? column);
    const cells = column ? splitRow(text, column.delimiter) : [];
    if (!column || cells.length < 2) {
      [column, heading] = [undefined, /\p{L}/u.test(text) ? text : heading];
      return partsOfWords(text);
    }
    const labels = splitRow(heading, column.delimiter);
    const fields = cells.map((cell, index) => ({ label: labels[index] ?? '', text: cell }));
    const lacksBoard = !cells[column.index] || text === heading || /^\W*(total|sum|average|mean|count)\b/i.test(text);
    return partsOfRecord(fields, lacksBoard ? undefined : fields[column.index]);
  }

  // The line breaks within a quoted cell or a saved game are marked, so that it stays in one piece.
  const join = (lines: string): string => lines.replaceAll('\n', '\v');
  let next = firstLine;
  return whole
    .replace(QUOTED_CELL, join)
    .replace(SAVE, join)
    .split('\n')
    .flatMap((raw) => {
      const line = next;
      next += raw.split('\v').length;
      return (partsOfJson(raw) ?? partsOf(raw)).map((part) => ({ ...part, line }));
    });
}
