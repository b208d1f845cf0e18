// A class list as teachers paste it and schools export it. Only a first name and an initial are ever taken from it.
import { parse } from 'csv-parse/browser/esm/sync';
import { headingOf } from './headings.ts';

export interface Child {
  readonly first: string;
  /** Of the family name, or empty. */
  readonly initial: string;
}

export interface List {
  /** Each way in which the rows can be understood, the likeliest first. */
  readonly readings: readonly (readonly Child[])[];
  /** The lines that were taken for titles, headings or totals. */
  readonly skipped: readonly string[];
}

type Row = readonly string[];
type Reader = (row: Row) => readonly [first: string | undefined, family: string | undefined];

const FORGIVING = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_error: true,
};
const NUMBERING = /^(?:\p{Nd}+[.)]?\s+|\p{Nd}+[.)]|[-•*]\s+)/u;
const isName = (cell = ''): boolean => /\p{L}/u.test(cell) && !/[\p{Nd}@:=]/u.test(cell);
const isMost = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;
const filled = (row: Row): number => row.filter(Boolean).length;
const isHeader = (row: Row): boolean => row.some(headingOf);
const wordsOf = (cell = ''): string[] => cell.split(' ');

const tidy = (cell: string): string =>
  cell
    .normalize('NFC')
    .replace(/\p{Cf}(?<![\u200c\u200d])/gu, '')
    .replace(/[\s"]+/g, ' ')
    .trim()
    .replace(NUMBERING, '')
    .replace(/(?<=\p{L}{2})\.$/u, '');

function rowsOf(text: string): Row[] {
  // A quote that is never closed would hide the rest of the list.
  const quote = text.split('"').length % 2 === 1 && '"';
  const split = (delimiter: string): Row[] =>
    parse(text, { ...FORGIVING, delimiter, quote }).filter(
      (row) => row.join('').trim() !== '' && !/^sep=/.test(row[0]!),
    );
  const table = ['\t', ';', '|', ',', '，', '、', '،'].map(split).find((rows) => isMost(rows, (row) => row.length > 1));
  const column = split('\t');
  // "Lovelace, Ada" is one name, unless a header has a column for each half.
  const isLastFirst =
    isMost(column, (row) => row.length === 1 && /^[^,;|]+, [^,;|]+$/.test(row[0]!)) &&
    !table?.some((row) => row.length > 1 && isHeader(row.map(tidy)));
  const rows = (table && !isLastFirst ? table : column).map((row) => row.map(tidy));
  const cells = rows.flat().filter(Boolean);
  const isLineOfNames = rows.length === 1 && cells.length > 2 && cells.every(isName) && !isHeader(cells);
  return isLineOfNames ? cells.map((cell) => [cell]) : rows;
}

/** For a column that holds whole names. */
function wholeNameReaders(rows: readonly Row[], column: number): Reader[] {
  const reader =
    (pick: (words: string[]) => ReturnType<Reader>): Reader =>
    (row) => {
      const [family, given] = (row[column] ?? '').split(/ ?[,，،] ?/);
      return given ? [wordsOf(given)[0], family] : pick(wordsOf(family));
    };
  const givenFirst = reader((words) => [words[0], words.slice(1).at(-1)]);
  const familyFirst = reader(([family, given]) => (given ? [given, family] : [family, '']));
  const givenLast = reader((words) => [words.at(-1), words.slice(0, -1)[0]]);
  // East Asian lists, and those that write "DUPONT Marie" or end in a patronymic, begin with the family name.
  const FAMILY_FIRST = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]|^\p{Lu}{2,} .*\p{Ll}|(?:ич|вна)$/u;
  const likeliest = isMost(rows, (row) => FAMILY_FIRST.test(row[column] ?? ''))
    ? [familyFirst, givenFirst]
    : [givenFirst, familyFirst];
  return [...likeliest, givenLast, (row) => [row[column], '']];
}

function readersOf(rows: readonly Row[], header: Row): Reader[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const variety = (column: number): number => new Set(rows.map((row) => row[column])).size;
  // A column such as the class or the sex says the same again and again.
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) => isMost(rows, (row) => isName(row[column])) && (width === 1 || variety(column) * 2 > rows.length),
  );
  const [first, family, whole] = ['first', 'family', 'whole'].map((kind) =>
    header.findIndex((cell) => headingOf(cell) === kind),
  ) as [number, number, number];
  const pair =
    (given: number, other = -1): Reader =>
    (row) => [row[given], row[other]];

  const named: Reader[] = [];
  // Beside a first name, a plain "Name" is the family name, and the other way round.
  if (first >= 0) named.push(pair(first, family >= 0 ? family : whole));
  else if (whole >= 0 && family >= 0) named.push(pair(whole, family));
  else if (whole >= 0) named.push(...wholeNameReaders(rows, whole));
  const guessed = columns.flatMap((column) => {
    const holdsWholeNames = columns.length === 1 || isMost(rows, (row) => wordsOf(row[column]).length > 1);
    const other = columns.find((each) => each !== column);
    return holdsWholeNames ? wholeNameReaders(rows, column) : [pair(column, other)];
  });
  return [...named, ...guessed];
}

const initialOf = (family = ''): string => /\p{L}\p{M}*/u.exec(family)?.[0].toLocaleUpperCase() ?? '';

export function readList(text: string): List {
  const all = rowsOf(text);
  const headerAt = all.slice(0, 10).findIndex(isHeader);
  const body = all.slice(headerAt + 1).filter((row) => !isHeader(row));
  // In a table with no header, a title or a total is a row of one cell.
  const isTable = headerAt < 0 && isMost(body, (row) => filled(row) > 2);
  const rows = body.filter((row) => !isTable || filled(row) > 1);

  const readers = readersOf(rows, all[headerAt] ?? []);
  const wholeCell = (row: Row, first: string): string | undefined => row.find((cell) => cell.includes(first));
  const isChild = (row: Row, read: Reader, [first] = read(row)): boolean =>
    isName(first) && isName(wholeCell(row, first!)) && !/^totals?$/i.test(first!);
  const readings = readers.map((read) =>
    rows.filter((row) => isChild(row, read)).map((row) => ({ first: read(row)[0]!, initial: initialOf(read(row)[1]) })),
  );
  const firstNames = (children: readonly Child[]): string => children.map(({ first }) => first).join();
  const isNew = (children: readonly Child[], index: number): boolean =>
    children.length > 0 && readings.findIndex((other) => firstNames(other) === firstNames(children)) === index;
  return {
    readings: readings.filter(isNew),
    skipped: all
      .filter((row) => !rows.includes(row) || !readers[0] || !isChild(row, readers[0]))
      .map((row) => row.filter(Boolean).join(' ')),
  };
}
