import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatMoves, parseBoard } from '../../puzzle/index.ts';
import { readGameMoves } from './game-moves.ts';

const input = (name) => readFileSync(new URL(`../../../test/support/inputs/${name}`, import.meta.url), 'utf8');
const read = (text, ofGap, board = '4 1 3/7 2 5/0 8 6') => formatMoves(readGameMoves(parseBoard(board), text, ofGap));

test.each([
  ...['moves-numbered.txt', 'moves-count-first.txt', 'moves-as-tiles.txt'].map(input),
  'D2 L U L U',
  '1) D2 2) L 3) U 4) L 5) U',
  '1 down\n2 down\n3 left\n4 up\n5 left\n6 up',
  'Move 1: 7\nMove 2: 4\nMove 3: 1\nMove 4: 2\nMove 5: 5\nMove 6: 6',
  '5 slides: D2LULU',
  '6\n7 4 1 2 5 6',
  '4 -> 1 -> 2 -> 5 -> 6',
])('%j', (text) => expect(read(text)).toBe('D2LULU'));

test('tiles are the same whichever way directions are written', () => {
  expect([read('7 4 1 2 5 6', true), read('6 UURDRD', true)]).toEqual(['D2LULU', 'D2LULU']);
});

test.each([
  ['7 DDLULU', /not clear that 7 is the number/],
  ['7 4 5', /Move 3 is illegal: tile 5/],
  ['1. down\n3. down', /"1" at character 1/],
])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));

test('a first number that may be a count or a tile is refused', () => {
  expect(() => read('2 1 1', false, '1 0 2/3 4 5/6 7 8')).toThrow(/not clear that 2/);
});
