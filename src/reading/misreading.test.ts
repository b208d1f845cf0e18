import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyMoves,
  boardRows,
  DIRECTIONS,
  formatBoard,
  reach,
  scramble,
  seededRandom,
  solvedBoard,
} from '../puzzle/index.ts';
import { entriesIn } from './index.ts';

const lines =
  (between, start = '', end = '') =>
  (rows) =>
    rows.map((row) => start + row.join(between) + end).join('\n');
const padded = (rows) => rows.map((row) => row.map((cell) => cell.padStart(3)));
const nested = (rows) => rows.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)));
const slashed = (rows) => rows.map((row) => row.join(' ')).join('/');
const listed = (rows) => rows.flat().join(' ');
const sizeOf = (rows) => `${rows[0].length}x${rows.length}`;

/** These show the board's shape. */
const GRIDS = [
  ...[' ', ',', ';', '\t', ', '].map((between) => lines(between)),
  lines(' | ', '| ', ' |'),
  lines(', ', '[', ']'),
  (rows) => lines('')(padded(rows)),
  (rows) => lines('|', '|', '|\n+---+---+')(padded(rows)),
  (rows) => lines(' ')(rows).replaceAll('\n', '\n\n'),
  (rows) => lines(' ')(rows).replace(/\d+/g, (tile) => Number(tile).toExponential(3)),
  (rows) => rows.map((row, at) => `Row ${at + 1}: ${row.join(' ')}`).join('\n'),
  (rows) => `array([${lines(', ', '[', '],')(rows).slice(0, -1)}], dtype=int8)`,
  slashed,
  (rows) => `board = ${JSON.stringify(nested(rows))}`,
  (rows) => JSON.stringify({ id: 3, tiles: nested(rows), best: 12 }),
  (rows) => `7,"${lines(' ')(rows)}",12`,
  (rows) => `2026-03-04;${slashed(rows)};1`,
  (rows) => `${sizeOf(rows)}:${rows.flat()}`,
  (rows) => `${sizeOf(rows)}\n${listed(rows)}`,
  (rows) => `${rows.length} ${rows[0].length}\n${listed(rows)}`,
  (rows) => `${rows[0].length} ${rows.length} ${listed(rows)}`,
  (rows) => `${rows.length} ${rows[0].length}\n${lines(' ')(rows)}`,
  (rows) => JSON.stringify({ width: rows[0].length, height: rows.length, tiles: nested(rows).flat() }),
];
/** These are square by custom. */
const LISTS = [
  listed,
  (rows) => rows.flat().join(','),
  (rows) => `${rows.length}\n${rows.flat().join('\n')}`,
  (rows) => `${rows.length} ${listed(rows)}`,
  (rows) => `1) ${listed(rows)}`,
  (rows) => `1 ${listed(rows)} 5`,
  (rows) => `#(${listed(rows)})`,
  (rows) => JSON.stringify(nested(rows).flat(), null, 2),
];
const ABOVE = [
  '',
  '#\n# Boards\n#',
  '#',
  '# made in 2026',
  'Puzzle 1',
  'Start:',
  '```',
  '1',
  '// 3 stars',
  'DOWN',
  'Level 2 of 3',
  ',,,',
];
const BELOW = ['', '# end of 1', 'Output: 2', '```', 'Total,,6', '4', '0', 'LEFT'];
const GAPS = ['0', '0', '0', '_', 'x', '*', '#', '-', '-1', 'None', '', 'highest'];

const side = fc.integer({ min: 2, max: 5 });
const oneOf = (choices) => fc.constantFrom(...choices);
const cases = fc.record({
  size: fc.oneof(
    fc.record({ width: side, height: side }),
    side.map((width) => ({ width, height: width })),
  ),
  seed: fc.nat(),
  count: fc.integer({ min: 1, max: 3 }),
  form: fc.nat(),
  gap: oneOf(GAPS),
  above: oneOf(ABOVE),
  below: oneOf(BELOW),
  between: oneOf(['\n', '\n\n']),
  lineEnd: oneOf(['\n', '\r\n', '\r']),
});

function written({ size, seed, count, form, gap, above, below, between, lineEnd }) {
  const random = seededRandom(seed);
  // The first rows of a nearly solved board can pass for a smaller board.
  const deal = () => (seed % 2 ? scramble(size, random) : walk(size, random, seed % 9));
  const boards = Array.from({ length: count }, deal);
  // On a line of its own, a blank is no cell and a # is a comment.
  const forms = size.width === size.height && !['', '#'].includes(gap) ? [...GRIDS, ...LISTS] : GRIDS;
  const mark = gap === 'highest' ? String(size.width * size.height) : gap;
  const texts = boards.map((board) =>
    forms[form % forms.length](boardRows(board).map((row) => row.map((tile) => (tile ? String(tile) : mark)))),
  );
  return {
    boards: boards.map(formatBoard),
    text: [above, texts.join(between), below].join('\n').replaceAll('\n', lineEnd),
  };
}

function walk(size, random, steps) {
  let board = solvedBoard(size);
  for (let step = 0; step < steps; step++) {
    const moves = DIRECTIONS.filter((direction) => reach(board, direction) > 0);
    board = applyMoves(board, [moves[Math.floor(random() * moves.length)]]);
  }
  return board;
}

test('boards in any form and decoration read as themselves or are refused, and never as others', {
  tags: 'slow',
}, () => {
  const samples = fc.sample(cases, {
    seed: Number(process.env.READER_SEED ?? 1),
    numRuns: Number(process.env.READER_RUNS ?? 2000),
  });
  const outcomes = samples.map(written).map(({ boards, text }) => {
    const entries = [...entriesIn(text)];
    const read = entries.flatMap(({ board }) => (board ? formatBoard(board) : []));
    const isRefused = entries.some(({ error }) => error);
    const isRight = isRefused ? read.every((board) => boards.includes(board)) : String(read) === String(boards);
    return { text: JSON.stringify(text), read, isRefused, isRight };
  });
  expect(outcomes.filter(({ isRight }) => !isRight)).toEqual([]);
  expect(outcomes.filter(({ isRefused }) => !isRefused).length).toBeGreaterThan(samples.length / 2);
});

test('narrow grids with blank gaps are never cut in the wrong place, however their lines are spaced', {
  tags: 'slow',
}, () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed);
    const boards = Array.from({ length: 2 + (seed % 3) }, () => scramble({ width: 2, height: 2 + (seed % 2) }, random));
    const grids = boards.map((board) => boardRows(board).map((row) => row.map((tile) => tile || '').join(' ')));
    for (const [afterRow, afterBoard] of [
      ['\n', '\n'],
      ['\n', '\n\n'],
      ['\n\n', '\n'],
      ['\n\n', '\n\n'],
    ]) {
      const text = grids.map((rows) => rows.join(afterRow)).join(afterBoard);
      const read = [...entriesIn(text)].flatMap(({ board }) => (board ? formatBoard(board) : []));
      expect(boards.map(formatBoard), JSON.stringify(text)).toEqual(expect.arrayContaining(read));
    }
  }
});
