import { expect, test } from 'vitest';
import { formatBoard, parseBoard } from '../../puzzle/index.ts';
import { entriesOf } from './board-file.ts';
import { linesOf } from './text-lines.ts';

const A = '8 2 0/4 6 1/3 7 5';
const B = '1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12';
const grid = (board, space = ' ') => board.replaceAll('/', '\n').replaceAll(' ', space);
const flat = (board, space = ' ') => board.replace(/[ /]/g, space);

function readingOf({ kind, text }) {
  if (kind !== 'board') return kind;
  try {
    return formatBoard(parseBoard(text));
  } catch (error) {
    return error.fault.code;
  }
}

/** Feeds the file a byte at a time, so that every character and line ending is split between chunks. */
async function read(content) {
  const found = [];
  const chunks = [...Buffer.from(content)].map((byte) => Uint8Array.of(byte));
  for await (const entry of entriesOf(linesOf(chunks))) found.push([entry.line, readingOf(entry)]);
  return found;
}

const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a board a line', `${A}\n${B}`],
  ['CRLF and a byte-order mark', `\ufeff${A}\r\n${B}\r\n`],
  ['CR alone', `${A}\r${B}\r`],
  ['UTF-16', utf16(`\ufeff${A}\r\n${B}\r\n`)],
  ['UTF-16, big-endian', utf16(`\ufeff${A}\n${B}`).swap16()],
  ['UTF-16 with no mark', utf16(`${A}\n${B}`)],
  ['flat lists', `${flat(A)}\n${flat(B, ',')}\n`],
  ["Tatham's form", `3x3:${flat(A, ',')}\n4x4:${flat(B, ',')}`],
  ['numbers and lengths in columns', `1\t${A}\t24\n2\t${B}\t3`],
  ['CSV with quotes', `1,"${flat(A, ',')}",24\n"two, too","${B}",3`],
  ['semicolons and dates', `01/02/2024 10:30;${A}\n02/02/2024 11:00;${B}`],
  ['labels with a hash', `Board #1\t${A}\n#N/A\t${B}`],
  ['comments at the ends', `${A} # hard\n${B} // easy`],
  ['nested lists', '[[8,2,0],[4,6,1],[3,7,5]]\n[[1,2,3,0],[5,6,7,4],[9,10,11,8],[13,14,15,12]]'],
])('%s', async (_, content) => {
  expect(await read(content)).toEqual([
    [1, A],
    [2, B],
  ]);
});

test.each([
  ['spaces', `${grid(A)}\n\n${grid(B)}\n`],
  ['a spreadsheet', `${grid(A, ',')}\n,,,\n${grid(B, ',')}\n`],
  ['tabs', `${grid(A, '\t')}\n \n${grid(B, '\t')}`],
])('grids with %s', async (_, content) => {
  expect(await read(content)).toEqual([
    [1, A],
    [5, B],
  ]);
});

test('titles, headers, comments and rules are passed over', async () => {
  const table = `Boards of 2024\n# from the club\n\`\`\`\n| n | board |\n|---|---|\n| 1 | ${A} |\n\`\`\``;
  expect(await read(table)).toEqual([
    [1, 'title'],
    [2, 'comment'],
    [4, 'title'],
    [6, A],
  ]);
});

test('a bad board is not taken for a title, and does not take its neighbours with it', async () => {
  expect(await read(`1 2 x/4 5 6/7 8 0\n${flat(A)}\n1 2 3 4 5 6 7 8\n${flat(A)}\nhello\n${B}`)).toEqual([
    [1, 'bad-tile'],
    [2, A],
    [3, 'not-square'],
    [4, A],
    [5, 'bad-tile'],
    [6, B],
  ]);
});

test('a bad grid is one error, though its first row would pass for a 2x2 board', async () => {
  expect(await read(`${grid(B).replace('15', '14')}\n\n${grid(A)}`)).toEqual([
    [1, 'repeated-tile'],
    [6, A],
  ]);
});

test('a long run of flat boards is not mistaken for a grid', async () => {
  const found = await read('1 2 0 3\n'.repeat(45));
  expect(found).toEqual(Array.from({ length: 45 }, (_, index) => [index + 1, '1 2/0 3']));
});

test('an endless line is refused, and a file that is not text is named as such', async () => {
  expect(await read(`${'1 '.repeat(6000)}\n${A}`)).toEqual([
    [1, 'too-long'],
    [2, A],
  ]);
  await expect(read('PK\x03\x04\0\0')).rejects.toThrow(/not text/);
});
