import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Keyboard } from './keyboard.ts';
import { KeyDecoder } from './keys.ts';
import { readLine } from './line.ts';

const SENT = [
  ['\x1b[A', 'up'],
  ['\x1b[B', 'down'],
  ['\x1bOC', 'right'],
  ['\x1b[D', 'left'],
  ['\x1b[1;5D', 'left'],
  ['\x1b[3~', 'unknown'],
  ['\x1b[H', 'unknown'], // Home, not a hint
  ['\x1b[E', 'unknown'], // the keypad's 5, not the end
  ['\x1bOR', 'unknown'], // F3, not a move
  ['\x1b[[D', 'unknown'], // F4 on the Linux console
  ['\x1b[200~', 'unknown'],
  ['L', 'L'],
  ['李', '李'],
  ['😀', '😀'],
];

const keyboardOf = (...chunks) =>
  new Keyboard(
    Readable.from(
      chunks.map((chunk) => Buffer.from(chunk)),
      { objectMode: false },
    ),
  );

describe('keys', () => {
  test('are the same wherever the bytes are cut', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...SENT)), fc.integer({ min: 1, max: 7 }), async (sent, step) => {
        const input = new PassThrough();
        const keyboard = new Keyboard(input);
        const bytes = Buffer.from(sent.map(([text]) => text).join(''));
        for (let at = 0; at < bytes.length; at += step) input.write(bytes.subarray(at, at + step));
        input.end();
        for (const [, key] of sent) expect(await keyboard.next()).toBe(key);
        expect(await keyboard.next()).toBeUndefined();
      }),
    ));

  test('Escape does not swallow the move after it', () => {
    expect(new KeyDecoder().decode('\x1bL\x1b\x1b[Ar')).toEqual(['escape', 'L', 'escape', 'up', 'r']);
  });

  test('a lone Escape from a person arrives by itself', { tags: 'slow' }, async () => {
    const input = new PassThrough();
    input.write('\x1b');
    expect(await new Keyboard(input, new Map()).next()).toBe('escape');
  });
});

describe('a line', () => {
  test.each([
    ['\r\n \n\u200b\n  Ann Lee \r\nBob\n', 'Ann Lee'],
    ['Ann', 'Ann'],
    ['\x1b[31mA\x07n\x1bn\u202e\x00\n', 'Ann'],
    ['می\u200cنا 👨‍👩‍👧\n', 'می\u200cنا 👨‍👩‍👧'],
    [`${'x'.repeat(5000)}\n`, 'x'.repeat(200)],
    ['\n\n', undefined],
  ])('is read clean from a pipe (%#)', async (input, line) => {
    expect(await readLine(keyboardOf(input))).toBe(line);
  });

  test('loses a whole character to Backspace, and everything to Ctrl-U', async () => {
    expect(await readLine(keyboardOf('oops\x15Zoe\u0308👨‍👩‍👧\x7f\x7fe\r'), () => {})).toBe('Zoe');
  });
});
