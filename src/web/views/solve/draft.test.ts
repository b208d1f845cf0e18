import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard, scramble, seededRandom } from '../../../puzzle/index.ts';
import { draftOf, emptyDraft, lastTile, place, readDraft, readTyped, write, wrongCells } from './draft.ts';

const FOUR = { width: 4, height: 4 };
const square = (...cells) => ({ width: 2, height: 2, cells });

test('any one cell may be left empty', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(15), (seed, cell) => {
      const board = scramble(FOUR, seededRandom(seed));
      const draft = write(draftOf(board), cell, undefined);
      expect(lastTile(draft)).toBe(board.tiles[cell]);
      expect(readDraft(draft)).toEqual(board);
    }),
  );
});

test('the keypad can never repeat a tile', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(15), fc.nat(15))), (presses) => {
      const draft = presses.reduce((before, [cell, tile]) => place(before, cell, tile), emptyDraft(FOUR));
      expect(wrongCells(draft)).toEqual([]);
    }),
  );
  expect(readDraft(place(square(1, 2, 3, 0), 0, 3))).toEqual(parseBoard('3 2/1 0'));
});

test('a problem names its cell', () => {
  expect(readDraft(square(1, undefined, undefined, 0))).toEqual({ kind: 'empty', cell: 1, count: 2 });
  expect(readDraft(square(1, 2, 1, undefined))).toEqual({ kind: 'repeated', cell: 2, tile: 1 });
  expect(readDraft(square(1, 4, 3, 0))).toEqual({ kind: 'too-high', cell: 1, tile: 4 });
  expect(lastTile(square(1, 2, 1, undefined))).toBeUndefined();
});

test.each([
  ['1', { tile: 1, finished: false }],
  ['1 ', { tile: 1, finished: true }],
  ['2', { tile: 2, finished: true }],
  ['１５', { tile: 15, finished: true }],
  ['0', { tile: 0, finished: true }],
  ['_', { tile: 0, finished: true }],
  ['', { tile: undefined, finished: false }],
  [' ', undefined],
  ['1x', undefined],
])('typing "%s" on a 4×4', (text, typed) => {
  expect(readTyped(text, FOUR)).toEqual(typed);
});
