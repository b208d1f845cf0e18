import { expect, test } from 'vitest';
import { entriesOf } from '../../reading/index.ts';
import { linesOf } from './text-lines.ts';

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

/** Feeds the file a byte at a time, so that every character and line ending is split between chunks. */
const read = (content) => all(linesOf([...Buffer.from(content)].map((byte) => Uint8Array.of(byte))));
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['CRLF and a byte-order mark', '\ufeff1 ↑\r\n2\r\n'],
  ['CR alone', '1 ↑\r2\r'],
  ['UTF-16', utf16('\ufeff1 ↑\r\n2\r\n')],
  ['UTF-16, big-endian', utf16('\ufeff1 ↑\n2').swap16()],
  ['UTF-16 with no mark', utf16('1 ↑\n2')],
])('%s', async (_, content) => expect(await read(content)).toEqual(['1 ↑', '2']));

test('a file that is not text is named as such', () => expect(read('PK\x03\x04\0\0')).rejects.toThrow(/not text/));

test.each([10_001, 3_000_000])('a line with %i spaces is refused, never dropped or cut', async (count) => {
  const spaces = Buffer.from(' '.repeat(count));
  const chunks = [spaces, Buffer.from('1 2/0 3\n1 2/0 3'), spaces, Buffer.from('/4 5\n1 2/0 3')];
  const entries = await all(entriesOf(linesOf(chunks)));
  expect(entries.map(({ kind, error }) => error?.fault.code ?? kind)).toEqual(['too-long', 'too-long', 'board']);
});
