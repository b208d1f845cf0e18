// Finds a gap that was left blank, from where the other cells stand. It never guesses: `7 8` alone could be any of three.

const EMPTY_CELL = /'\s*'|"\s*"|\[\s*\]/g;
const DELIMITERS = ['|', '\t', ';', ','];

type Places = (line: string) => number[];

const numbersIn = (line: string): RegExpExecArray[] => [...line.matchAll(/\d+/g)];
const rightEdges: Places = (line) => numbersIn(line).map(({ 0: digits, index }) => index + digits.length);
const leftEdges: Places = (line) => numbersIn(line).map(({ index }) => index);
const fieldsParted =
  (delimiter: string): Places =>
  (line) =>
    line.split(delimiter).flatMap((field, index) => (/\d/.test(field) ? [index] : []));

/** The one column that the short row leaves empty, if every other number stands exactly in a column. */
function emptyColumn(short: string, full: readonly string[], places: Places): number | undefined {
  const columns = places(full[0]!);
  if (columns.length !== numbersIn(full[0]!).length) return undefined;
  if (!full.every((line) => String(places(line)) === String(columns))) return undefined;
  const taken = places(short);
  const empty = columns.filter((place) => !taken.includes(place));
  return empty.length === 1 ? columns.indexOf(empty[0]!) : undefined;
}

function gapInGrid(lines: readonly string[]): string | undefined {
  const rows = lines.map((line) => numbersIn(line).map(([digits]) => digits));
  const width = Math.max(...rows.map((row) => row.length));
  const index = rows.findIndex((row) => row.length < width);
  if (rows[index]?.length !== width - 1) return undefined;
  const short = lines[index]!;
  const full = lines.toSpliced(index, 1);
  const delimiters = DELIMITERS.filter((mark) => short.split(mark).length === full[0]!.split(mark).length);
  // Chat programs and web pages squeeze runs of spaces, and then the columns mean nothing.
  const keepsSpaces = /\d {2}/.test(lines.join('\n')) || /^ | $/.test(short);
  const ways = [...delimiters.map(fieldsParted), ...(keepsSpaces ? [rightEdges, leftEdges] : [])];
  const column = ways.map((places) => emptyColumn(short, full, places)).find((found) => found !== undefined);
  if (column === undefined) return undefined;
  rows[index]!.splice(column, 0, '0');
  return rows.map((row) => row.join(' ')).join('/');
}

function gapInList(line: string): string | undefined {
  const fields = DELIMITERS.map((mark) => line.split(mark)).find((parts) => parts.length > 3);
  return fields?.map((field) => /\d+/.exec(field)?.[0] ?? '0').join(' ');
}

/** The text with 0 written in the blank cell, if it shows one. */
export function withBlankFilled(text: string): string | undefined {
  if (text.match(EMPTY_CELL)?.length === 1) return text.replace(EMPTY_CELL, (cell) => `${cell[0]}0${cell.at(-1)}`);
  const lines = text.split(text.includes('\n') ? '\n' : /[/\]]/).filter((line) => /\d/.test(line));
  return lines.length > 1 ? gapInGrid(lines) : gapInList(text);
}
