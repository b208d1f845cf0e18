// START > GOAL: two grids of one size, with `/` between rows and spaces between cells.
import { excerpt, type Size } from '../puzzle/index.ts';
import text from '../words/compiled/riddle-faults.ts';
import { KINDS, type Kind, MAX_RIDDLE_SIDE, type Piece, type Place, placeOf, type Riddle } from './riddle.ts';

/** Text that is no riddle. The message is a whole sentence that is safe to print. */
export class RiddleError extends Error {
  override readonly name = 'RiddleError';
}

/** Far more than the largest riddle needs, however it is spaced. */
const LONGEST_TEXT = 2000;
const EXAMPLE = 'A . ./. 0 . > . . A/. . .';
const SIGNS: Record<Kind, string> = { free: '', across: '-', upright: '|', once: '*', rock: '#' };

type Grid = 'START' | 'GOAL';
type Reader<Cell> = (word: string, place: Place) => Cell;

const rowsOf = (grid: string): string[][] =>
  grid
    .trim()
    .split(/\s*[/\n]\s*/)
    .map((row) => row.match(/\S+/g) ?? []);

/** Each cell is read before its row is counted, so that two cells with no space between them are named as such. */
function readGrid<Cell>(rows: readonly string[][], size: Size, grid: Grid, read: Reader<Cell>): Cell[] {
  return Array.from({ length: Math.max(rows.length, size.height) }, (_, index) => {
    const row = index + 1;
    const cells = (rows[index] ?? []).map((word, column) => read(word, { row, column: column + 1 }));
    const wanted = row <= size.height ? size.width : 0;
    const place = { grid, row, column: Math.min(cells.length, wanted) + 1 };
    if (cells.length < wanted) throw new RiddleError(text.missingCell(place));
    if (cells.length > wanted) throw new RiddleError(text.extraCell({ ...place, most: MAX_RIDDLE_SIDE }));
    return cells;
  }).flat();
}

function readPiece(word: string, place: Place): Piece | undefined {
  if (word === '0') return undefined;
  if (!/^([.#*|-]|[A-Z][|-]?)$/.test(word))
    throw new RiddleError(text.badPiece({ ...place, text: excerpt(word), signs: '0 . A A- A| # - | *' }));
  return { kind: KINDS.findLast((kind) => word.endsWith(SIGNS[kind]))!, letter: /[A-Z]/.exec(word)?.[0] };
}

function readHome(word: string, place: Place): string | undefined {
  if (!/^[.A-Z]$/.test(word)) throw new RiddleError(text.badHome({ ...place, text: excerpt(word) }));
  return word === '.' ? undefined : word;
}

/** The first cell whose letter has no partner left among the others. */
function firstUnpaired(letters: Riddle['homes'], others: Riddle['homes']): number {
  const count = (all: Riddle['homes'], letter: string): number => all.filter((each) => each === letter).length;
  return letters.findIndex(
    (letter, cell) => letter && count(letters.slice(0, cell + 1), letter) > count(others, letter),
  );
}

function check(riddle: Riddle): Riddle {
  const { pieces, homes } = riddle;
  if (!pieces.includes(undefined)) throw new RiddleError(text.noGap);
  const secondGap = pieces.indexOf(undefined, pieces.indexOf(undefined) + 1);
  if (secondGap >= 0) throw new RiddleError(text.secondGap(placeOf(riddle, secondGap)));
  const letters = pieces.map((piece) => piece?.letter);
  const [homeless, empty] = [firstUnpaired(letters, homes), firstUnpaired(homes, letters)];
  if (homeless >= 0) throw new RiddleError(text.noHome({ ...placeOf(riddle, homeless), letter: letters[homeless]! }));
  if (empty >= 0) throw new RiddleError(text.noTile({ ...placeOf(riddle, empty), letter: homes[empty]! }));
  if (!homes.some(Boolean)) throw new RiddleError(text.noLetters);
  return riddle;
}

/** Throws a `RiddleError` that names the cell at fault. Rows may also stand on lines of their own. */
export function parseRiddle(written: string): Riddle {
  const grids = written.length > LONGEST_TEXT ? [] : written.split('>');
  if (grids.length !== 2 || !grids[0]!.trim()) {
    throw new RiddleError(text.shape({ example: EXAMPLE, most: MAX_RIDDLE_SIDE }));
  }
  const [start, goal] = grids.map(rowsOf) as [string[][], string[][]];
  const width = Math.min(Math.max(start[0]!.length, 1), MAX_RIDDLE_SIDE);
  const size = { width, height: Math.min(start.length, MAX_RIDDLE_SIDE) };
  const pieces = readGrid(start, size, 'START', readPiece);
  const homes = readGrid(goal, size, 'GOAL', readHome);
  return check({ ...size, pieces, homes });
}

const formatPiece = (piece: Piece | undefined): string =>
  piece ? `${piece.letter ?? ''}${SIGNS[piece.kind]}` || '.' : '0';

export function formatRiddle({ width, height, pieces, homes }: Riddle): string {
  const grid = (cells: readonly string[]): string =>
    Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(' ')).join('/');
  return `${grid(pieces.map(formatPiece))} > ${grid(homes.map((home) => home ?? '.'))}`;
}
