import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard, scramble, seededRandom } from '../puzzle/index.ts';
import { entriesIn, isRefusal, readBoard } from './index.ts';

const A = '8 2 0/4 6 1/3 7 5';
const B = '1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12';
const SMALL = '4 1 3/7 2 5/0 8 6';
const FIRST = '1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12';
const SECOND = '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15';
const MIXED = '1 2 3 4/9 11 5 7/10 14 6 8/13 15 0 12';
const grid = (board, space = ' ') => board.replaceAll('/', '\n').replaceAll(' ', space);
const flat = (board, space = ' ') => board.replace(/[ /]/g, space);
const input = (name) => readFileSync(new URL(`../../test/support/inputs/${name}`, import.meta.url), 'utf8');

const gist = ({ board, error, note, as }) => (board ? formatBoard(board) : (error?.fault.code ?? note?.code ?? as));

const read = (text, options) => [...entriesIn(text, options)].map(gist);
const readWithLines = (text) => [...entriesIn(text)].map((entry) => [entry.line, gist(entry)]);

function pasted(text, options) {
  try {
    return formatBoard(readBoard(text, options).board);
  } catch (error) {
    if (isRefusal(error)) return error.fault.code;
    throw error;
  }
}

const each = (expected, names) => names.split(' ').map((name) => [name, expected]);

test.each([
  ...each([SMALL], 'size-line-first.txt packed-digits.txt packed-rows.txt gap-empty-cell.tsv markdown-table.txt'),
  ...each(
    [SMALL],
    'gap-x.txt gap-star.txt gap-dash.txt gap-none.txt tatham-link.txt tatham-save.sav slidysim-link.txt',
  ),
  ...each([FIRST], 'hex-string.txt gap-left-blank.txt ascii-grid.txt ascii-grid-blank-gap.txt box-grid.txt'),
  ...each(['scramble', MIXED], 'scramble-letters.txt scramble-arrows.txt'),
  ...each([SMALL, 'solution'], 'moves-of-the-gap.txt moves-as-words.txt moves-as-arrows.txt'),
  ...each(['title', SMALL], 'csv-semicolon-in-note.csv csv-tab-in-note.csv'),
  ['csv-total-row.csv', ['title', SMALL, 'row with no board']],
  ['comment-and-size-line.txt', ['comment', SMALL]],
  ['gap-nine.txt', ['highest-is-gap', SMALL]],
  ['scramble-gap-moves.txt', ['gap-scramble', MIXED]],
  ['count-then-grids.txt', [FIRST, SECOND]],
  ['numbered-lines.txt', ['extra-numbers', FIRST, 'extra-numbers', SECOND]],
  ['goal-gap-first-3x3.txt', ['3 1 0/4 7 2/6 8 5']],
  ['goal-gap-first-4x4.txt', ['4 1 2 3/5 9 6 7/8 10 0 11/12 13 14 15']],
  ['goal-snail.txt', ['1 2 3/8 4 5/7 6 0']],
  ['tatham-seed.txt', ['tatham-seed']],
  ...each([SMALL], 'size-and-gap-index.txt comment-touching-tile.txt json-indented.json numpy-dtype.txt'),
  ...each([SMALL], 'numpy-savetxt.txt dashes-between-tiles.txt lisp-vector.txt'),
  ...each(['two-readings'], 'rows-cols-then-list-3x4.txt rows-cols-then-list-2x3.txt'),
  ['places-of-tiles.txt', ['title', 'tile-places', 'label', 'goal']],
  ['start-then-goal.txt', ['title', 'own-goal', 'label', 'goal']],
  ['json-start-and-goal.json', ['own-goal', 'goal']],
  ['gap-hash-last-row.txt', ['1 2 3/4 5 6/0 7 8']],
  ['path-with-move-words.txt', ['4 1 3/0 2 5/7 8 6', 'label', '0 1 3/4 2 5/7 8 6', 'label', '1 0 3/4 2 5/7 8 6']],
  ['json-list-of-boards.json', [SMALL, '1 2 3/4 5 6/0 7 8']],
  ['leading-zero-lost.csv', ['title', SMALL, 'no-gap']],
  ['answer-line-after-board.txt', ['1 0 2/4 5 3', 'label']],
])('%s reads alike as a file and as a paste', (name, expected) => {
  expect(read(input(name))).toEqual(expected);
  const boards = expected.filter((item) => item.includes('/'));
  const refusal = [...entriesIn(input(name))].find(({ error }) => error);
  expect(pasted(input(name))).toBe(refusal ? gist(refusal) : boards.length > 1 ? 'several-boards' : boards[0]);
});

test.each([
  '3 3\n4 1 3\n7 2 5\n0 8 6',
  '3x3\n\n4 1 3\n7 2 5\n0 8 6',
  '1\n3\n4 1 3\n7 2 5\n0 8 6',
  '8\n4 1 3 7 2 5 0 8 6',
  '3\n4\n1\n3\n7\n2\n5\n0\n8\n6',
  '3\n413\n725\n086',
  '3 4 1 3 7 2 5 0 8 6',
  '1. 4 1 3/7 2 5/0 8 6',
  '1) 4 1 3 7 2 5 0 8 6',
  'Board 12: 4 1 3 7 2 5 0 8 6',
  'start = [4, 1, 3, 7, 2, 5, 0, 8, 6]',
  "[['4', '1', '3'], ['7', '2', '5'], ['', '8', '6']]",
  'array([[4, 1, 3],\n       [7, 2, 5],\n       [0, 8, 6]])',
  '[[4. 1. 3.]\n [7. 2. 5.]\n [0. 8. 6.]]',
  '{"board":"4 1 3/7 2 5/0 8 6","solution":"D2LULU","moves":6}',
  '[4][1][3]\n[7][2][5]\n[ ][8][6]',
  '4,1,3\n7,2,5\n,8,6',
  '4,1,3,7,2,5,,8,6',
  '4 1 3\n7 2 5\n  8 6',
  '4 1 3\n7 2 5\n-1 8 6',
  '4 1 3\n\n7 2 5\n\nx 8 6',
  '413/725/x86',
  '4 1 3\n\x1b[32m7\x1b[0m 2 5\n0 8 6',
  '413 725 086',
  '413725_86',
  '٤ ١ ٣/٧ ٢ ٥/٠ ٨ ٦',
  'id,board\n7,413725086',
  'id,board,best\n,,-\n7,4 1 3/7 2 5/0 8 6,6',
  'id,a,b,c,d,e,f,g,h,i,note\nfirst,4,1,3,7,2,5,0,8,6,easy',
  'id,board\n7,"4 1 3\n7 2 5\n0 8 6"',
  'Try this: https://example.org/?board=4+1+3%2F7+2+5%2F0+8+6.',
  'https://example.org/fifteen.html#3x3%3A4%2C1%2C3%2C7%2C2%2C5%2C0%2C8%2C6',
  '3x3: D R D R U2',
  '3x3: 4 1 3\n7 2 5/0 8 6',
  'Puzzle 1 (6 moves)\n4 1 3\n7 2 5\n0 8 6',
  'a,b,c\n4,1,3\n7,2,5\n0,8,6',
  'board = [[4,1,3],[7,2,5],["*",8,6]]',
])('%j', (text) => expect(pasted(text)).toBe(SMALL));

test.each([
  ['4 1 3\n7 2 5\n8 6', 'no-gap'],
  ['12345678', 'no-gap'],
  ['413725088', 'repeated-tile'],
  ['1 2 3 4 5 6 7 8 0 9 10 11', 'not-square'],
  ['1 2 3 4 5 6 7 8 0 10 11 12 13 14 15', 'not-square'],
  ['6 4 1 3 7 2 5 0 8 6', 'two-readings'],
  ['4 1 3\n7 2 5\nx 8 8', 'repeated-tile'],
  ['1 2 0\n3 4 5\n3 4 8', 'repeated-tile'],
  ['1 2\n4 5 6\n7 8 0', 'ragged-rows'],
  ['1 2 0\n3 4 5\n6 7', 'ragged-rows'],
  ['4 4\n4 1 3\n7 2 5\n0 8 6', 'size-mismatch'],
  ['D R2 L3', 'bad-scramble'],
  ['hello', 'bad-tile'],
  ['', 'empty-board'],
  ['https://example.org/', 'link-without-board'],
  ['https://example.org/sixteen.html#3x3:4,1,3,7,2,5,9,8,6', 'other-game'],
  ['https://example.org/fifteen.html#4x4%23123456', 'tatham-seed'],
  ['SAVEFILE:41:Simon\nGAME    :7:Fifteen', 'damaged-save'],
  [`${' '.repeat(10_001)}${A}`, 'too-long'],
])('refusal %# names its cause', (text, code) => expect(pasted(text)).toBe(code));

test.each([
  ['a goal after a plain board', `${SMALL}\nGoal: 0 1 2/3 4 5/6 7 8`, 'own-goal'],
  ['a goal first', `Target state\n0 1 2\n3 4 5\n6 7 8\nStart\n${grid(SMALL)}`, 'own-goal'],
  ['a goal by name', `# goal: snail\n${SMALL}`, 'own-goal'],
  ['a goal in a column', `start,end\n${SMALL},012345678`, 'own-goal'],
  ['a faulty goal', `${SMALL}\nGoal: 0 1 2/3 4 5/6 7 7`, 'repeated-tile'],
  ['the usual goal', `Start: ${flat(SMALL)} Goal: 1 2 3 4 5 6 7 8 0`, SMALL],
  ['a title that is no goal', `Final exam\n${SMALL}`, SMALL],
  ['two boards in a row of a table', `${SMALL},${A}`, 'several-boards'],
  ["the gap's home as a number", `8\n0\n${grid(SMALL)}`, 'stray-number'],
  ['places in JSON', `{"positions": [${flat(SMALL, ',')}]}`, 'tile-places'],
  ['two sides before a list', `2 8 ${flat(FIRST)}`, 'two-readings'],
  ['two sides in words', `2 rows, 8 columns\n${flat(FIRST)}`, 'two-readings'],
  [
    'a width in JSON',
    `{"width": 8, "height": 2, "tiles": [${flat(FIRST, ',')}]}`,
    '1 2 3 4 5 0 6 8/9 10 7 11 13 14 15 12',
  ],
  ['a faulty board beside a good one', `first: 1 2 3/4 5 6/7 8 8, second: ${SMALL}`, 'several-boards'],
  ['a faulty board in JSON', `[["n/a",1,3,7,2,5,0,8,6],[${flat(SMALL, ',')}]]`, 'bad-tile'],
  ['a width in a table', 'id,cols,board\n7,4,1 0 2 4 5 3 6 7', '1 0 2 4/5 3 6 7'],
  ['# for the gap, and a comment', '1 2 3\n4 5 6\n7 # 8 # last', '1 2 3/4 5 6/7 0 8'],
  ['a board that is commented out', `# ${A}\n${SMALL}`, SMALL],
  ['moves that do not solve the board', `${SMALL}\nD2 R`, 'stray-moves'],
])('every number is accounted for: %s', (_, text, expected) => expect(pasted(text)).toBe(expected));

test('a blank line that may end a grid or lie within it gives two readings', () => {
  expect(read('1 2 3\n4 5 0\n\n7 8 6')).toEqual(['two-readings']);
});

test('a stated goal is taken when it is the one asked for', () => {
  for (const name of ['start-then-goal.txt', 'json-start-and-goal.json']) {
    expect(pasted(input(name), { goal: 'gap-first' })).toBe('1 4 2/3 0 5/6 7 8');
  }
  expect(pasted(input('places-of-tiles.txt'), { goal: 'gap-first' })).toBe('tile-places');
});

test('a scramble takes the size written before it, else the one preferred, else the smallest square', () => {
  const size = { width: 2, height: 3 };
  expect([pasted('2x2: D R', { size }), pasted('D R', { size }), pasted('v >'), pasted('R2', { size })]).toEqual([
    '0 1/3 2',
    '1 2/0 3/5 4',
    '1 2 3/4 0 5/7 8 6',
    '1 2 3/4 5 6/0 7 8',
  ]);
});

test("a saved game of Tatham's gives the position that it was saved in", () => {
  const save = input('tatham-save.sav').replace('POS:1:1', 'POS:1:2');
  expect(read(`${save}MOVE    :4:M0,0\nMOVE    :4:M1,0`)).toEqual(['saved-position', '0 1 3/4 2 5/7 8 6']);
});

test.each([
  ['a board a line', `${A}\n${B}`],
  ['flat lists', `${flat(A)}\n${flat(B, ',')}\n`],
  ["Tatham's form", `3x3:${flat(A, ',')}\n4x4:${flat(B, ',')}`],
  ['numbers and lengths in columns', `1\t${A}\t24\n2\t${B}\t3`],
  ['CSV with quotes', `1,"${flat(A, ',')}",24\n"two, too","${B}",3`],
  ['semicolons and dates', `01/02/2024 10:30;${A}\n02/02/2024 11:00;${B}`],
  ['labels with a hash', `Board #1\t${A}\n#N/A\t${B}`],
  ['comments at the ends', `${A} # hard\n${B} // easy`],
  ['nested lists', '[[8,2,0],[4,6,1],[3,7,5]]\n[[1,2,3,0],[5,6,7,4],[9,10,11,8],[13,14,15,12]]'],
  ['grids', `${grid(A)}\n\n${grid(B)}\n`],
  ['grids in a spreadsheet', `${grid(A, ',')}\n,,,\n${grid(B, ',')}\n`],
  ['grids with tabs', `${grid(A, '\t')}\n \n${grid(B, '\t')}`],
  ['grids with an empty line after each row', `${grid(A)}\n${grid(B)}`.replaceAll('\n', '\n\n')],
  ['grids with nothing between', `${grid(A)}\n${grid(B)}`],
  ['a count, and a size for each', `2\n3\n${grid(A)}\n4\n${grid(B)}`],
])('two boards: %s', (_, text) => expect(read(text)).toEqual([A, B]));

test('titles, headings, comments and rules are passed over', () => {
  const table = `Boards of 2024\n# from the club\n\`\`\`\n| n | board |\n|---|---|\n| 1 | ${A} |\n\`\`\`\nThe next\n${grid(B)}`;
  expect(readWithLines(table)).toEqual([
    [1, 'title'],
    [2, 'comment'],
    [4, 'title'],
    [6, A],
    [8, 'label'],
    [9, B],
  ]);
});

test('a bad board is not taken for a title, and does not take its neighbours with it', () => {
  const text = `1 2 x/4 5 6/7 8 0\n${flat(A)}\n1 2 3 4 5 6 7 0\n${flat(A)}\nhello\n${B}\n42\n${A}`;
  expect(read(text)).toEqual(['bad-tile', A, 'not-square', A, 'bad-tile', B, 'stray-number', A]);
});

test('a bad grid is one error, though its first row would pass for a 2x2 board', () => {
  expect(readWithLines(`${grid(B).replace('15', '14')}\n\n${grid(A)}`)).toEqual([
    [1, 'repeated-tile'],
    [6, A],
  ]);
});

test('a count that is wrong is refused, and the boards are read', () => {
  expect(read(`5\n${A}\n${B}`)).toEqual(['stray-number', A, B]);
});

test('a long run of flat boards is not mistaken for a grid', () => {
  expect(read('1 2 0 3\n'.repeat(45))).toEqual(new Array(45).fill('1 2/0 3'));
});

test('whatever its size and form, a run of boards reads back as it was written', { tags: 'slow' }, () => {
  const pad = (board) => board.replace(/\d+/g, (tile) => (tile === '0' ? '' : tile).padStart(3));
  const forms = [
    (board) => grid(board),
    (board) => grid(board.replace(/\b0\b/, 'x')),
    (board) => grid(board, '\t').replace(/\b0\b/, ''),
    (board) => `| ${grid(board, ' | ').replaceAll('\n', ' |\n| ').replace(/\b0\b/, ' ')} |`,
    (board) => pad(board).replaceAll('/', '\n'),
    (board, index) => `${index + 1} ${board}`,
    (board, index, { width, height }) => (width === height ? `${index + 1} ${flat(board)} 52` : board),
    (board, _, { width, height }) => `${width}x${height}\n${flat(board)}`,
  ];
  const side = fc.integer({ min: 3, max: 6 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.constantFrom(...forms), (width, height, seed, form) => {
      const random = seededRandom(seed);
      const boards = Array.from({ length: 30 }, () => formatBoard(scramble({ width, height }, random)));
      const text = boards.map((board, index) => form(board, index, { width, height })).join('\n');
      expect(read(text).filter((item) => item !== 'extra-numbers')).toEqual(boards);
    }),
    { numRuns: 40 },
  );
});

test('any text gives a board or a refusal', () => {
  const piece = fc.constantFrom(
    ...'0 1 2 3 12 x / , ; | " [ ] # : D R2 - http:// ?r= &board= %'.split(' '),
    ' ',
    '\n',
    '\t',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => pasted(pieces.join('')).length > 0),
    { numRuns: 1000 },
  );
});
