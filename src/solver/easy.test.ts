import { expect, test } from 'vitest';
import { memoryStore, solves, testHost } from '../../test/support/solver.ts';
import { applyMoves, parseSize, scramble, seededRandom } from '../puzzle/index.ts';
import { createSolver, lengthIn } from './index.ts';

test.each([
  ['moves', 20],
  ['slides', 10],
])('a board within %s %d gets the length that tables give, without them', async (metric, most) => {
  const [store, random] = [memoryStore(), seededRandom(metric)];
  const [fresh, withTables] = [createSolver({ ...testHost, store }), createSolver(testHost)];
  for (let count = 0; count < 20; count++) {
    const start = scramble(parseSize('2x5'), random);
    const { moves } = await withTables.solve(start, { metric });
    const made = moves.findIndex((_, at) => lengthIn(metric, moves.slice(at)) <= most);
    const board = applyMoves(start, moves.slice(0, made));
    const answer = await fresh.solve(board, { metric, all: 3 });
    expect(answer).toMatchObject({ optimal: true, atLeast: lengthIn(metric, moves.slice(made)) });
    expect(answer.solutions.map((solution) => solves(board, solution))).not.toContain(false);
  }
  expect(store.files.size).toBe(0);
});
