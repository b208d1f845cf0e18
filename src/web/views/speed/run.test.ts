import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatBoard, formatSize, parseBoard, parseMoves, parseSize, seededRandom } from '../../../puzzle/index.ts';
import { disciplineOf, MODES, sizesOf } from '../../../scoring/discipline.ts';
import { quickSolution } from '../../../solver/index.ts';
import { formatPace, formatScore } from './figures.ts';
import { checkSolve } from './history/check.ts';
import { solveOf } from './history/solve.ts';
import { advance, drawBoard, newRun, totalsOf } from './run.ts';

const play = (run, moves, times) =>
  moves.reduce((next, direction, index) => advance(next, { direction, count: 1 }, times[index]), run);

test('a relay shrinks to 2×2, and a marathon repeats its size', () => {
  const sizes = (size, mode) => sizesOf(disciplineOf(parseSize(size), mode, 3)).map(formatSize);
  expect(sizes('5x5', 'relay')).toEqual(['5x5', '4x4', '3x3', '2x2']);
  expect(sizes('3x5', 'relay')).toEqual(['3x5', '2x4', '2x3', '2x2']);
  expect(sizes('2x2', 'relay')).toEqual(['2x2']);
  expect(sizes('4x3', 'marathon')).toEqual(['4x3', '4x3', '4x3']);
  expect(sizes('4x4', 'blindfold')).toEqual(['4x4']);
});

test('the boards of a run share one clock, and the look at each later board is on it', () => {
  const ready = newRun(['1 2 3/4 0 5/7 8 6', '0 1/3 2'].map(parseBoard));
  const half = play(ready, parseMoves('LU'), [0, 400]);
  expect([half.status, formatBoard(half.game.board)]).toEqual(['running', '0 1/3 2']);
  const done = play(half, parseMoves('LU'), [1500, 1750]);
  expect([done.status, totalsOf(done)]).toEqual(['solved', { timeMs: 1750, moves: 4, slides: 4 }]);
  expect(play(done, ['D'], [2000])).toBe(done);
});

test('a blocked move does not start the clock', () => {
  const ready = newRun([parseBoard('0 1/3 2')]);
  expect(play(ready, ['R'], [0])).toBe(ready);
});

test('a drawn board is any that takes more than one slide', () => {
  const random = seededRandom(1);
  const drawn = new Set(Array.from({ length: 500 }, () => formatBoard(drawBoard(parseSize('2'), random))));
  expect(drawn.size).toBe(9);
  for (const near of ['1 2/3 0', '1 2/0 3', '1 0/3 2']) expect(drawn).not.toContain(near);
});

test('any run, finished or abandoned anywhere, makes a solve that an import accepts unchanged', () => {
  const side = fc.integer({ min: 2, max: 4 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.constantFrom(...MODES),
      fc.nat(),
      fc.option(fc.nat(), { freq: 2 }),
      (width, height, mode, seed, stop) => {
        const discipline = disciplineOf({ width, height }, mode, 3);
        const random = seededRandom(seed);
        const boards = sizesOf(discipline).map((size) => drawBoard(size, random));
        const all = boards.flatMap(quickSolution);
        const moves = stop === null ? all : all.slice(0, 1 + (stop % (all.length - 1)));
        const times = moves.map((_, index) => Math.floor(index / 2) * 37);
        const solve = solveOf(play(newRun(boards), moves, times), discipline, { id: 'a', at: 1 });
        expect(solve).toMatchObject({ dnf: stop !== null, moves: moves.length, timeMs: times.at(-1) });
        expect(checkSolve(JSON.parse(JSON.stringify(solve)))).toEqual(solve);
      },
    ),
  );
});

test('figures are written as speed-sliders write them', () => {
  const times = [0, 4960, 10_005, 59_999, 60_000, 600_001, Infinity, undefined].map((ms) => formatScore(ms, 'time'));
  expect(times).toEqual(['0.000', '4.960', '10.005', '59.999', '1:00.000', '10:00.001', 'DNF', '–']);
  expect([155, 10.666].map((moves) => formatScore(moves, 'moves'))).toEqual(['155', '10.666']);
  expect([formatPace({ timeMs: 3000, moves: 20 }), formatPace({ timeMs: 0, moves: 1 })]).toEqual(['6.66', '–']);
});
