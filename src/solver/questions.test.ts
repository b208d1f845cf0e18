// Other goals, slides, lists of solutions and dealing, against breadth-first search on the rules.
import { describe, expect, test } from 'vitest';
import { boardsByDistance, sampleOf, solves, steppingHost, testHost } from '../../test/support/solver.ts';
import {
  applyMoves,
  countSlides,
  formatBoard,
  formatMoves,
  goalBoard,
  isSolvableTo,
  makeBoard,
  parseBoard,
  parseMoves,
  parseSize,
  scramble,
  seededRandom,
  swapCells,
} from '../puzzle/index.ts';
import { createSolver, lengthIn } from './index.ts';
import { solve } from './portable.ts';

const solver = createSolver(testHost);

/** A goal with its tiles in no order, and its gap in this cell. */
function goalWithGapAt(size, cell) {
  const board = scramble(size, seededRandom(cell));
  return swapCells(board, board.gap, cell);
}

const NEAR = { moves: 11, slides: 6 };

describe.each(['moves', 'slides'])('the fewest %s', (metric) => {
  async function expectAgreement(size, goal, depth, count) {
    for (const { board, distance, ways } of sampleOf(boardsByDistance(size, depth, { goal, metric }), count)) {
      const found = await solver.solve(board, { goal, metric, all: 1000, timeLimitMs: Infinity });
      expect(found).toMatchObject({ optimal: true, atLeast: distance, allListed: true });
      expect([found.solutions[0], found.solutions.length]).toEqual([found.moves, ways]);
      expect(new Set(found.solutions.map(formatMoves)).size).toBe(ways);
      for (const moves of found.solutions) {
        expect([lengthIn(metric, moves), solves(board, moves, goal)]).toEqual([distance, true]);
      }
    }
  }

  test.each(['2x2', '3x2', '2x3'])('of %s, for every home of the gap', { tags: 'slow' }, async (name) => {
    const size = parseSize(name);
    for (const cell of goalBoard(size).tiles) await expectAgreement(size, goalWithGapAt(size, cell), Infinity, 8);
  });

  test('of 2x4, at every distance', { tags: 'slow' }, () => expectAgreement(parseSize('2x4'), 'snail', Infinity, 25));

  test.each([
    ['3x3', 4],
    ['3x3', 1],
    ['4x3', 0],
    ['4x3', 6],
    ['3x4', 3],
    ['6x2', 2],
    ['5x5', 12],
    ['3x7', 0],
  ])('of %s near a goal whose gap is in cell %d', { tags: 'slow' }, (name, cell) =>
    expectAgreement(parseSize(name), goalWithGapAt(parseSize(name), cell), NEAR[metric], 15),
  );

  test.each(['gap-first', 'snail'])(
    'of a large board are few, and lead to the goal %s',
    { tags: 'slow' },
    async (goal) => {
      const drawn = scramble(parseSize('7x6'), seededRandom(goal));
      const board = isSolvableTo(drawn, goal) ? drawn : swapCells(drawn, (drawn.gap + 1) % 42, (drawn.gap + 2) % 42);
      const lengths = [];
      const onProgress = ({ solution }) => solution && lengths.push(lengthIn(metric, solution.moves));
      const options = { goal, metric, all: 5, onProgress, timeLimitMs: 200 };
      const found = await createSolver(steppingHost(0.1)).solve(board, options);
      expect(found).toMatchObject({ optimal: false, solutions: [], allListed: false });
      expect(solves(board, found.moves, goal)).toBe(true);
      expect(lengths.at(-1)).toBeLessThan(0.8 * lengths[0]);
      expect(found.atLeast).toBeGreaterThan(10);
      expect(found.atLeast).toBeLessThan(lengths.at(-1));
    },
  );
});

test.each([4, 9])('4x4 is proven to a goal whose gap is in cell %d', async (cell) => {
  const goal = goalWithGapAt(parseSize('4x4'), cell);
  for (const { board, distance } of sampleOf(boardsByDistance(goal, 12, { goal }), 100)) {
    const { moves, optimal } = await solver.solve(board, { goal });
    expect([moves.length, optimal, solves(board, moves, goal)]).toEqual([distance, true, true]);
  }
});

test('goals with the gap in a corner need no tables of their own', async () => {
  const board = scramble(parseSize('4x3'), seededRandom('corner'));
  const { moves } = await solver.solve(board);
  const turned = makeBoard(
    board,
    board.tiles.toReversed().map((tile) => tile && 12 - tile),
  );
  const heard = [];
  const found = await solver.solve(turned, { goal: 'gap-first', onProgress: ({ kind }) => heard.push(kind) });
  expect([found.moves.length, heard.includes('tables')]).toEqual([moves.length, false]);
});

test('a list that is cut short says so', async () => {
  const hardest = parseBoard('8 6 7/2 5 4/3 0 1');
  const listed = async (all) => {
    const { solutions, allListed } = await solver.solve(hardest, { all });
    return [solutions.length, allListed];
  };
  expect(await Promise.all([39, 40, 41].map(listed))).toEqual([
    [39, false],
    [40, true],
    [40, true],
  ]);
});

test('the library takes a goal by name or as text, and a metric, with no part of Node', async () => {
  const textbook = '7 2 4/5 0 6/8 3 1';
  for (const goal of ['gap-first', '0 1 2/3 4 5/6 7 8']) expect((await solve(textbook, { goal })).atLeast).toBe(26);
  const board = applyMoves(goalBoard(parseSize('3x3')), parseMoves('R2D2LU'));
  expect(countSlides((await solve(board, { metric: 'slides' })).moves)).toBe(4);
  await expect(solve(textbook, { goal: 'snail' })).rejects.toThrow(/unsolvable/);
  await expect(solve(textbook, { metric: 'taps' })).rejects.toThrow("metric must be 'moves' or 'slides'.");
  await expect(solve(textbook, { all: 0 })).rejects.toThrow(/all must be/);
});

describe('dealing', () => {
  const random = seededRandom('deal');

  test.each([
    ['2x2', 6, 'gap-last'],
    ['3x3', 0, 'gap-last'],
    ['3x3', 30, 'snail'],
    ['4x3', 44, 'snail'],
    ['4x4', 1, 'gap-first'],
    ['4x4', 45, 'gap-first'],
    ['5x5', 30, 'snail'],
    ['2x9', 20, 'gap-last'],
  ])('a %s board %d moves from %s', async (size, distance, goal) => {
    const board = await solver.deal(parseSize(size), distance, { goal, random });
    expect((await solver.solve(board, { goal, timeLimitMs: Infinity })).moves).toHaveLength(distance);
  });

  test('both of the hardest 3x3 boards come up', async () => {
    const boards = await Promise.all(Array.from({ length: 12 }, () => solver.deal(parseSize('3x3'), 31, { random })));
    expect(new Set(boards.map(formatBoard))).toEqual(new Set(['8 6 7/2 5 4/3 0 1', '6 4 7/8 5 0/3 2 1']));
  });

  test.each([
    ['3x3', 32, 'none', 'none needs more than 31'],
    ['4x4', 81, 'none', 'none needs more than 80'],
    ['5x5', 190, 'unproven', 'within 0.1 s'],
  ])('%s at %d moves is refused', async (size, distance, reason, words) => {
    const dealing = createSolver(steppingHost(1)).deal(parseSize(size), distance, { random, timeLimitMs: 100 });
    await expect(dealing).rejects.toMatchObject({ reason, message: expect.stringContaining(words) });
  });
});
