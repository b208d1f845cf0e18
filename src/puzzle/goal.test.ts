import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyMoves,
  DIRECTIONS,
  formatBoard,
  goalBoard,
  goalNameOf,
  isAtGoal,
  isSolvable,
  isSolvableTo,
  isSolved,
  makeBoard,
  parseBoard,
  parseSize,
  reach,
  requireSolvableTo,
  swapCells,
  toUsualGoal,
} from './index.ts';

test.each([
  ['3x3', 'gap-last', '1 2 3/4 5 6/7 8 0'],
  ['3x2', 'gap-first', '0 1 2/3 4 5'],
  ['3x3', 'snail', '1 2 3/8 0 4/7 6 5'],
  ['4x4', 'snail', '1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7'],
  ['4x3', 'snail', '1 2 3 4/10 11 0 5/9 8 7 6'],
  ['2x4', 'snail', '1 2/0 3/7 4/6 5'],
])('the %s goal %s is %s', (size, name, text) => {
  expect(formatBoard(goalBoard(parseSize(size), name))).toBe(text);
  expect(goalNameOf(parseBoard(text))).toBe(name);
});

test('a goal of another size, or of no known kind, is refused', () => {
  expect(() => goalBoard(parseSize('3x3'), parseBoard('1 2/3 0'))).toThrow('The goal is 2x2, but the board is 3x3.');
  expect(() => goalBoard(parseSize('3x3'), 'spiral')).toThrow('gap-last, gap-first, snail');
});

test('an unsolvable board is told the swap that mends it for its goal', () => {
  expect(() => requireSolvableTo(parseBoard('1 2 3/8 0 4/6 7 5'), 'snail')).toThrow('Swap tiles 6 and 7');
});

test('a walk from any goal is solvable to it, and turns to the usual goal when the gap ends in a corner', () => {
  const side = fc.integer({ min: 2, max: 5 });
  const goals = fc.tuple(side, side).chain(([width, height]) => {
    const tiles = [...Array(width * height).keys()];
    return fc.shuffledSubarray(tiles, { minLength: tiles.length }).map((order) => makeBoard({ width, height }, order));
  });
  fc.assert(
    fc.property(goals, fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 20 }), (goal, wishes) => {
      const step = (board, move) => (reach(board, move) > 0 ? applyMoves(board, [move]) : board);
      const board = wishes.reduce(step, goal);
      const [a, b] = [0, 1, 2].filter((cell) => cell !== board.gap);
      expect([isSolvableTo(board, goal), isSolvableTo(swapCells(board, a, b), goal)]).toEqual([true, false]);

      const turning = toUsualGoal(board, goal);
      expect(turning !== undefined).toBe(DIRECTIONS.filter((move) => reach(goal, move) === 0).length === 2);
      if (!turning) return;
      const usual = toUsualGoal(goal, goal).board;
      expect([isSolved(usual), isSolvable(turning.board)]).toEqual([true, true]);
      expect(isSolved(turning.board)).toBe(isAtGoal(board, goal));
      expect(wishes.map(turning.direction).reduce(step, usual)).toEqual(turning.board);
      expect(board.tiles.map((_, cell) => turning.tile(turning.board.tiles[turning.cell(cell)]))).toEqual(board.tiles);
    }),
    { seed: 1 },
  );
});
