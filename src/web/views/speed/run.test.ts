import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { formatBoard, formatSize, parseBoard, parseMoves, parseSize, seededRandom } from '../../../puzzle/index.ts';
import { disciplineOf, MODES, metricOf, sizesOf } from '../../../scoring/discipline.ts';
import { quickSolution } from '../../../solver/index.ts';
import { formatPace, formatScore, verdictOf } from './figures.ts';
import { checkSolve } from './history/check.ts';
import { solveOf } from './history/solve.ts';
import { drawBoards, newRun } from './run.ts';

const clock = vi.hoisted(() => ({ ms: 0 }));
vi.mock('../../platform/now.ts', () => ({ now: () => clock.ms }));
beforeEach(() => {
  clock.ms = 0;
});

const SINGLE = disciplineOf(parseSize('2'), 'single', 1);

function play(run, moves, times) {
  moves.forEach((direction, index) => {
    clock.ms = 5000.25 + times[index];
    run.session.value.act({ type: 'slide', direction, count: 1 });
  });
  return run;
}

test('a relay shrinks to 2×2, and a marathon repeats its size', () => {
  const sizes = (size, mode) => sizesOf(disciplineOf(parseSize(size), mode, 3)).map(formatSize);
  expect(sizes('5x5', 'relay')).toEqual(['5x5', '4x4', '3x3', '2x2']);
  expect(sizes('3x5', 'relay')).toEqual(['3x5', '2x4', '2x3', '2x2']);
  expect(sizes('2x2', 'relay')).toEqual(['2x2']);
  expect(sizes('4x3', 'width-relay')).toEqual(['4x3', '3x3', '2x3']);
  expect(sizes('4x3', 'height-relay')).toEqual(['4x3', '4x2']);
  expect(sizes('4x3', 'marathon')).toEqual(['4x3', '4x3', '4x3']);
  expect(sizes('4x4', 'blindfold')).toEqual(['4x4']);
});

test('the boards of a run share one clock, and the look at each later board is on it', () => {
  const run = play(
    newRun(disciplineOf(parseSize('3'), 'relay', 0), ['1 2 3/4 0 5/7 8 6', '0 1/3 2'].map(parseBoard)),
    parseMoves('LU'),
    [0, 400],
  );
  expect([run.status.value, formatBoard(run.session.value.board.value)]).toEqual(['running', '0 1/3 2']);
  play(run, parseMoves('LUD'), [1500, 1750, 2000]);
  expect([run.status.value, run.elapsedMs(), run.counts.value]).toEqual(['solved', 1750, { moves: 4, slides: 4 }]);
  expect(run.recordings().map(({ times }) => times)).toEqual([
    [0, 400],
    [1100, 1350],
  ]);
});

test('a blocked move does not start the clock, and an abandoned run takes no more moves', () => {
  const run = play(newRun(SINGLE, [parseBoard('0 1/3 2')]), ['R'], [0]);
  expect(run.status.value).toBe('ready');
  play(run, ['L'], [700]).abandon();
  play(run, ['U'], [900]);
  expect([run.status.value, run.recordings()[0].times]).toEqual(['abandoned', [0]]);
});

test('with no clock, what is undone is neither counted nor kept', () => {
  const run = newRun(disciplineOf(parseSize('3'), 'fewest-slides', 1), [parseBoard('1 2 3/0 4 5/7 8 6')]);
  play(run, ['D'], [0]).session.value.act({ type: 'undo' });
  expect([run.status.value, run.recordings()]).toEqual(['ready', []]);
  play(run, parseMoves('LU'), [100, 200]).session.value.act({ type: 'undo' });
  play(run, parseMoves('LU'), [300, 400]);
  expect([run.status.value, run.counts.value]).toEqual(['solved', { moves: 3, slides: 2 }]);
  expect(run.recordings()).toMatchObject([{ moves: parseMoves('L2U'), times: [0, 0, 0] }]);
});

test.each([
  [3, 'moves', 3, 'Perfect: proven to be the fewest.'],
  [5, 'slides', 2, '3 more than the proven fewest, 2.'],
  [9, 'moves', 1, 'Not proven: the fewest is between 1 and 3.'],
  [1, 'moves', 1, 'Perfect: proven to be the fewest.'],
])('%i %s, with a bound of %i, are judged by what is proven', (count, metric, atLeast, verdict) => {
  expect(verdictOf(count, metric, { moves: parseMoves('L2U'), atLeast })).toBe(verdict);
});

test('a drill ends with its phase, and is stored as finished', () => {
  const drill = disciplineOf(parseSize('3'), 'drill', 1, 'row-1');
  const run = play(newRun(drill, [parseBoard('1 0 2/4 5 3/8 6 7')]), parseMoves('LUR'), [0, 90, 200]);
  const solve = solveOf({ id: 'a', at: 1 }, drill, run.recordings(), run.status.value !== 'solved');
  expect(checkSolve(solve)).toMatchObject({ dnf: false, timeMs: 90, moves: 2, phase: 'row-1' });
  expect(() => checkSolve({ ...solve, phase: 'row-2' })).toThrow('“phase”');
});

test('a drawn board is any that takes more than one slide', () => {
  const random = seededRandom(1);
  const drawn = new Set(Array.from({ length: 500 }, () => formatBoard(drawBoards(SINGLE, random)[0])));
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
        const discipline = disciplineOf({ width, height }, mode, 3, 'last-rows');
        const random = seededRandom(seed);
        const boards = drawBoards(discipline, random);
        const all = boards.flatMap(quickSolution);
        const moves = stop === null ? all : all.slice(0, 1 + (stop % (all.length - 1)));
        const times = moves.map((_, index) => Math.floor(index / 2) * 37);
        const run = play(newRun(discipline, boards), moves, times);
        const solve = solveOf({ id: 'a', at: 1 }, discipline, run.recordings(), run.status.value !== 'solved');
        expect(solve).toMatchObject({
          dnf: stop !== null,
          moves: moves.length,
          timeMs: metricOf(discipline) ? 0 : times.at(-1),
        });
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
