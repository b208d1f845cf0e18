import { expect, test } from 'vitest';
import { formatMoves } from '../puzzle/index.ts';
import { readMoves } from './index.ts';

test.each([
  'd d l u l u',
  'down, down, left, up, left, up',
  "['Down', 'Down', 'Left', 'Up', 'Left', 'Up']",
  'down x2 -> left -> up -> left -> up.',
  'down 2 → left → up → left → up',
  'D-D-L-U-L-U',
  '↓2←↑←↑',
  '￬2 ￩ ￪ ￩ ￪',
  '⬇️⬇️⬅️⬆️⬅️⬆️',
  'vv<^<^',
])('%s', (text) => expect(formatMoves(readMoves(text))).toBe('D2LULU'));

test('an arrow among arrows is a move', () => expect(formatMoves(readMoves('↑ → ↓ v > v'))).toBe('URD2RD'));

test.each([
  ['down, sideways', '"s" at character 7'],
  ['U -1', '"-" at character 3'],
  ["R U' L", `"'" at character 4`],
])('%s is refused where it goes wrong', (text, message) => expect(() => readMoves(text)).toThrow(message));
