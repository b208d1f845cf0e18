import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as inNode from '../index.ts';
import * as portable from '../portable.ts';
import { applyMoves, formatBoard, isAtGoal, isSolvableTo, seededRandom } from '../puzzle/index.ts';

const { explain, review, scramble, solve } = portable;
const CORNER_GOALS = ['gap-last', 'gap-first', '1 2 0/3 4 5/6 7 8', '8 2 4/6 1 3/0 5 7'];

test('every platform exports exactly the promised library', () => {
  const promised =
    'PuzzleError applyMoves explain formatBoard formatMoves isSolvable isSolved parseBoard parseMoves review scramble solve';
  expect([inNode, portable].map((library) => Object.keys(library).sort().join(' '))).toEqual([promised, promised]);
});

test('scramble reaches every board of the half that its goal is in, but not the goal', () => {
  const random = seededRandom('goal');
  const boards = Array.from({ length: 200 }, () => scramble('2x2', random, { goal: 'snail' }));
  expect(boards.every((board) => isSolvableTo(board, 'snail') && !isAtGoal(board, 'snail'))).toBe(true);
  expect(new Set(boards.map(formatBoard)).size).toBe(11);
});

test("each of explain's sentences is true of the board that its step leaves, whichever corner the gap ends in", async () => {
  const offsets = { above: [-3], under: [3], 'to the left of': [-1], 'to the right of': [1], 'next to': [-1, 1] };
  const corners = { 'top left': 0, 'top right': 2, 'bottom left': 6, 'bottom right': 8 };
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom(...CORNER_GOALS), async (seed, goal) => {
      let board = scramble('3x3', seededRandom(seed), { goal });
      for (const step of (await explain(board, { goal })).steps) {
        board = applyMoves(board, step.moves);
        const cellOf = (tile) => board.tiles.indexOf(Number(tile));
        const [, tile, side, other] = /^Bring the (\d) (.+) the (\d)\.$/.exec(step.goal) ?? [];
        if (tile) expect(offsets[side]).toContain(cellOf(tile) - cellOf(other));
        const [, first, corner] = /^Bring the (\d) to the (.+) corner/.exec(step.goal) ?? [];
        if (first) expect(cellOf(first)).toBe(corners[corner]);
      }
      expect((await solve(board, { goal })).moves).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test.each([...CORNER_GOALS, 'snail'])('review to %s agrees with solving every position', async (goal) => {
  const start = scramble('3x3', seededRandom(goal), { goal });
  const { moves: shortest } = await solve(start, { goal });
  const detour = { U: 'D', D: 'U', L: 'R', R: 'L' }[shortest[0]];
  const { fewest, mistakes, unproven } = await review(start, [shortest[0], detour, ...shortest], { goal });
  expect([fewest, unproven, mistakes]).toMatchObject([shortest.length, [], [{ index: 1, played: detour }]]);
  const better = applyMoves(start, [shortest[0], mistakes[0].better]);
  expect((await solve(better, { goal })).moves).toHaveLength(shortest.length - 2);
});

test('bad arguments are rejected by name', async () => {
  await expect(explain('1 2 3/8 4 5/7 6 0', { goal: 'snail' })).rejects.toThrow(/cannot reach this goal/);
  await expect(explain({ width: 2, height: 2, tiles: [1, 1, 2, 0], gap: 3 })).rejects.toThrow(/repeated/);
  await expect(review('1 2/0 3', ['left'])).rejects.toThrow(TypeError);
  await expect(review('1 2/0 3', 'R')).rejects.toThrow(/illegal/);
  await expect(review('1 2/0 3', 'L', { timeLimitMs: Number.NaN })).rejects.toThrow(RangeError);
});
