import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { formatBoard } from '../../puzzle/index.ts';
import { entriesOfBytes } from './file.ts';

const gist = ({ line, board, error, as }) => `${line}: ${board ? formatBoard(board) : (error?.fault.code ?? as)}`;
const readChunks = async (chunks) => (await Readable.from(entriesOfBytes(Readable.from(chunks))).toArray()).map(gist);
/** Feeds the file a byte at a time, so that every character and line ending is split between chunks. */
const read = (content) => readChunks([...Buffer.from(content)].map((byte) => Uint8Array.of(byte)));
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['CRLF and a byte-order mark', '\ufeff١ 2/0 3\r\n0 1/3 2\r\n'],
  ['CR alone', '١ 2/0 3\r0 1/3 2\r'],
  ['UTF-16', utf16('\ufeff١ 2/0 3\r\n0 1/3 2\r\n')],
  ['UTF-16, big-endian', utf16('\ufeff١ 2/0 3\n0 1/3 2').swap16()],
])('%s', async (_, content) => expect(await read(content)).toEqual(['1: 1 2/0 3', '2: 0 1/3 2']));

test.each([['PK\x03\x04\0\0'], [utf16('1 2/0 3')]])('bytes that are no text are named as such', (content) =>
  expect(read(content)).rejects.toThrow(/not text, or it is UTF-16 with no byte-order mark/),
);

test.each([10_001, 3_000_000])('a line with %i spaces is refused, never dropped or cut', async (count) => {
  const spaces = Buffer.from(' '.repeat(count));
  const chunks = [spaces, Buffer.from('1 2/0 3\n1 2/0 3'), spaces, Buffer.from('/4 5\n1 2/0 3')];
  expect(await readChunks(chunks)).toEqual(['1: too-long', '2: too-long', '3: 1 2/0 3']);
});

test('a plain board is answered before the input ends', async () => {
  const input = new PassThrough();
  input.write('1 2/0 3\n');
  expect(gist((await entriesOfBytes(input).next()).value)).toBe('1: 1 2/0 3');
});

test('what comes after an answered board is still read with it', async () => {
  expect(await read('1 2/0 3\n0 1/3 2\nLU\n')).toEqual(['1: 1 2/0 3', '2: 0 1/3 2', '3: solution']);
  expect(await read('1 2/0 3\nGoal: 0 1/2 3\n')).toContain('1: own-goal');
});
