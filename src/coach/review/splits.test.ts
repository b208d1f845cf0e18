import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyMoves, parseBoard, parseMoves, scramble, seededRandom } from '../../puzzle/index.ts';
import { longestPauses, methodSteps, splitName, splitsOf } from '../index.ts';

const taughtGame = (start) => ({ start, moves: methodSteps(start).flatMap(({ moves }) => moves) });

test('splits share out every move and every tile, and each ends with its tiles at home', () => {
  const side = fc.integer({ min: 2, max: 6 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const game = taughtGame(scramble({ width, height }, seededRandom(seed)));
      const splits = splitsOf(game);
      expect([...splits.map(({ from }) => from), game.moves.length]).toEqual([0, ...splits.map(({ to }) => to)]);
      expect(new Set(splits.flatMap(({ tiles }) => tiles)).size).toBe(width * height - 1);
      for (const { tiles, to } of splits) {
        const board = applyMoves(game.start, game.moves.slice(0, to));
        expect(tiles.map((tile) => board.tiles[tile - 1])).toEqual(tiles);
      }
    }),
  );
});

test('splits are named by their row or column', () => {
  expect(splitsOf(taughtGame(scramble({ width: 5, height: 3 }, seededRandom(1)))).map(splitName)).toEqual([
    'Row 1: 1 to 3',
    'Row 1: 4 and 5',
    'Column 1: 6 and 11',
    'Column 2: 7 and 12',
    'Column 3: 8 and 13',
    'The last three',
  ]);
});

test('an unfinished game has only the steps that it finished', () => {
  const splits = splitsOf({ start: parseBoard('1 2 3/4 5 6/0 7 8'), moves: parseMoves('L') });
  expect(splits.map(({ kind, to }) => [kind, to])).toEqual([
    ['tile', 0],
    ['row-end', 0],
    ['column', 1],
  ]);
});

test('the longest pauses count the wait before the first move, and never a wait of nothing', () => {
  expect(longestPauses([900, 1000, 1000, 4000, 4200], 2)).toEqual([
    { index: 3, ms: 3000 },
    { index: 0, ms: 900 },
  ]);
  expect(longestPauses([0, 0], 3)).toEqual([]);
});
