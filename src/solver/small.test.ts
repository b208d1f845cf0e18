import { expect, test } from 'vitest';
import { boardsByDistance, solves } from '../../test/support/solver.ts';
import { parseBoard, parseSize, solvedBoard } from '../puzzle/index.ts';
import { bestMoves, exactDistance, shortestSolution } from './index.ts';

test.each([
  ['2x2', 12, 6],
  ['2x3', 360, 21],
  ['3x2', 360, 21],
  ['2x4', 20_160, 36],
  ['4x2', 20_160, 36],
  ['3x3', 181_440, 31],
])('every %s board has the distance that exhaustive search gives', { tags: 'slow' }, (size, count, hardest) => {
  const all = boardsByDistance(parseSize(size));
  expect([all.length, all.at(-1).distance]).toEqual([count, hardest]);
  expect(all.filter(({ board, distance }) => exactDistance(board) !== distance)).toEqual([]);
  for (const { board, distance } of all.filter((_, index) => index % 97 === 0)) {
    const moves = shortestSolution(board);
    expect([moves.length, solves(board, moves)]).toEqual([distance, true]);
  }
});

test('the best moves are all those that lead nearer', () => {
  expect(bestMoves(parseBoard('1 2 3/4 5 6/7 0 8'))).toEqual(['L']);
  expect(bestMoves(parseBoard('0 3/2 1'))).toEqual(['U', 'L']);
  expect(bestMoves(solvedBoard(parseSize('3x3')))).toEqual([]);
});

test('unsolvable and larger boards are refused', () => {
  expect(() => exactDistance(parseBoard('1 2 3/4 5 6/8 7 0'))).toThrow(/unsolvable/);
  expect(() => exactDistance(solvedBoard(parseSize('2x5')))).toThrow(/2x5 board is too large/);
});
