import { describe, expect, it } from 'vitest';
import {
  applyMoves,
  cellCount,
  DIRECTIONS,
  isSolved,
  manhattanDistance,
  parseBoard,
  randomBelow,
  reach,
  scramble,
  seededRandom,
} from '../../puzzle/index.ts';
import { shortestSolution } from '../../solver/index.ts';
import { hintFor } from '../hint.ts';
import { dealStep, isGuided, isStruggling, lessonFor, measureOf, nearWay, nextStep, outcomeOf, PATH } from './index.ts';

/** A player sees `sight` moves ahead. Beyond that they use the method on boards up to `method` cells, or else guess. */
function playBoard({ sight, method }, tries, random) {
  const [step, guided] = [nextStep(tries), isGuided(tries)];
  const start = dealStep(step, random);
  const measure = measureOf(start, step);
  const effort = { moves: 0, hints: 0, timeMs: 0 };
  for (let board = start; !isSolved(board) && !isStruggling(effort, measure); ) {
    const known =
      nearWay(board, guided ? 14 : sight) ??
      (guided || cellCount(board) <= method ? hintFor(board).step.moves : undefined);
    const ways = DIRECTIONS.filter((way) => reach(board, way) > 0);
    const moves = known ?? [ways[randomBelow(random, ways.length)]];
    board = applyMoves(board, moves);
    effort.moves += moves.length;
    effort.timeMs += moves.length * (known && !(guided && !nearWay(start, sight)) ? 1000 : 3000);
  }
  // A board is boring if its whole answer is plain at first sight.
  return { step, guided, outcome: outcomeOf(effort, measure), bored: nearWay(start, sight) !== undefined };
}

function walkPath(playerAt, seed, boards) {
  const random = seededRandom(seed);
  const tries = [];
  while (tries.length < boards) tries.push(playBoard(playerAt(tries.length), tries, random));
  return tries;
}

function longestRun(tries, matches) {
  const marks = tries.map((each) => (matches(each) ? 'x' : ' ')).join('');
  return Math.max(...marks.split(' ').map((run) => run.length));
}

describe.each([
  ['a beginner', () => ({ sight: 2, method: 0 }), 0],
  ['a weak player', () => ({ sight: 4, method: 0 }), 3],
  ['a good guesser', () => ({ sight: 7, method: 0 }), 12],
  ['one who knows 3×3', () => ({ sight: 5, method: 9 }), 26],
  ['a strong player', () => ({ sight: 10, method: 16 }), 47],
  ['a learner', (board) => ({ sight: 2 + Math.floor(board / 8), method: board < 12 ? 4 : 9 }), 26],
])('%s', (name, playerAt, reaches) => {
  it('is never stuck or bored for more than three boards, and gets as far as they can', () => {
    for (let seed = 0; seed < Number(process.env.PATH_SEEDS ?? 4); seed++) {
      const tries = walkPath(playerAt, `${name} ${seed}`, 30);
      const story = tries.map(({ step, outcome }) => `${step} ${outcome}`).join(', ');
      expect(
        longestRun(tries, ({ outcome }) => outcome === 'hard'),
        story,
      ).toBeLessThanOrEqual(3);
      expect(
        longestRun(tries, ({ bored }) => bored),
        story,
      ).toBeLessThanOrEqual(3);
      const alone = tries.filter(({ outcome, guided }) => outcome !== 'hard' && !guided);
      expect(Math.max(...alone.map(({ step }) => step)), story).toBeGreaterThanOrEqual(reaches);
      expect(alone.length, story).toBeGreaterThan(tries.length / 3);
    }
  });
});

it('leads a steady child in 48 steps from a 2×2 three moves from home to a full 4×4', () => {
  const tries = [];
  while (tries.length < 48) tries.push({ step: nextStep(tries), outcome: 'fine' });
  expect(tries.map(({ step }) => PATH[step])).toEqual(PATH);
  expect([PATH[0], PATH[47]]).toEqual([
    { width: 2, height: 2, distance: 3 },
    { width: 4, height: 4, distance: undefined },
  ]);
});

it('deals each step at its stated distance', () => {
  const random = seededRandom('steps');
  for (const [step, { distance }] of PATH.entries()) {
    if (distance) expect([step, manhattanDistance(dealStep(step, random))]).toEqual([step, distance]);
  }
});

it('finds a way as short as the exact solver’s, or none', () => {
  const random = seededRandom('near');
  for (let deal = 0; deal < 60; deal++) {
    const board = scramble({ width: 3, height: 2 }, random);
    const fewest = shortestSolution(board).length;
    expect(nearWay(board, 14)?.length).toBe(fewest <= 14 ? fewest : undefined);
  }
});

it.each([
  ['2 3/1 0', 'go-round'],
  ['2 3 0/1 4 5', 'steer'],
  ['1 3 5/2 0 4', 'column'],
  ['1 3 5/2 0 4/7 8 6', 'row-end'],
  ['1 0 3 4/5 2 6 8/9 10 7 11', 'neighbour'],
])('offers for %s the lesson %s', (board, lesson) => expect(lessonFor(parseBoard(board))).toBe(lesson));
