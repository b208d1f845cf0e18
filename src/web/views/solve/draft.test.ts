import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard, scramble, seededRandom } from '../../../puzzle/index.ts';
import { draftOf, emptyDraft, lastTile, place, readDraft, write, wrongCells } from './draft.ts';
import { typeInto } from './typing.ts';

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

const THREE = { width: 3, height: 3 };

test.each([
  [FOUR, '1', [1], '1'],
  [FOUR, '1 ', [1], ''],
  [FOUR, '２１５', [2, 15], ''],
  [FOUR, '10110 13', [10, 11, 0, 13], ''],
  [FOUR, '01 02 00 12', [1, 2, 0, 12], ''],
  [FOUR, '05', [5], ''],
  [FOUR, '0561', [0, 5, 6, 1], '1'],
  [FOUR, '1 05', [1, 0, 5], ''],
  [FOUR, '3_4.', [3, 0, 4, 0], ''],
  [FOUR, ' ', [], ''],
  [THREE, '05', [0, 5], ''],
  [THREE, '05 06', [5, 6], ''],
  [{ width: 20, height: 20 }, '007 012 399 40', [7, 12, 399, 40], ''],
])('on %j, typing "%s" enters %j', (size, text, tiles, open) => {
  const typed = typeInto(emptyDraft(size), 0, text);
  expect(typed.draft.cells.filter((tile) => tile !== undefined)).toEqual(tiles);
  expect(typed).toMatchObject({ open, cursor: tiles.length - (open ? 1 : 0) });
});

test('any board is typed with spaces, padded or not, and a stray key is refused', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 11 }), fc.boolean(), (seed, side, padded) => {
      const board = scramble({ width: side, height: side }, seededRandom(seed));
      const text = board.tiles.map((tile) => String(tile).padStart(padded ? 2 : 0, '0')).join(' ');
      expect(readDraft(typeInto(emptyDraft(board), 0, text).draft)).toEqual(board);
    }),
  );
  expect(typeInto(emptyDraft(FOUR), 0, '1x')).toBeUndefined();
});
