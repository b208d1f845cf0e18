import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AVERAGE_LENGTHS, DNF, rollingAverages, standingsOf, TRIMS } from './averages.ts';

const solves = (times, moves = times) =>
  times.map((timeMs, index) => ({ timeMs: timeMs ?? 1, moves: moves[index] ?? 1, dnf: timeMs === null }));
const averageOf5 = (outcomes, by = 'time') => [...rollingAverages(outcomes, 5, by)];

test('drops one best and one worst, by time and by moves separately', () => {
  const outcomes = solves([5243, 4176, 6138, 5462, 3752], [179, 140, 165, 160, 134]);
  expect(averageOf5(outcomes)).toEqual([4960]);
  expect(averageOf5(outcomes, 'moves')).toEqual([155]);
});

test('truncates instead of rounding', () => {
  const outcomes = solves([1, 10, 11, 11, 99]);
  expect(averageOf5(outcomes)).toEqual([10]);
  expect(averageOf5(outcomes, 'moves')).toEqual([10.666]);
});

test('one DNF is the worst, however quick it was, and two make the average a DNF', () => {
  const outcomes = solves([null, 10, 20, 30, 40, null, null]);
  for (const by of ['time', 'moves']) expect(averageOf5(outcomes, by)).toEqual([30, 30, DNF]);
});

test('an average of 100 also drops only one at each end', () => {
  expect([...rollingAverages(solves([0, ...Array(97).fill(100), 9900, 9900]), 100, 'time')]).toEqual([200]);
});

test('trimmed as csTimer does, averages of 5, 12, 50 and 100 bear 1, 1, 3 and 5 DNFs', () => {
  for (const [length, borne] of [
    [5, 1],
    [12, 1],
    [50, 3],
    [100, 5],
  ]) {
    const outcomes = solves([...Array(length - borne).fill(100), ...Array(borne + 1).fill(null)]);
    expect([...rollingAverages(outcomes, length, 'time', 'share')]).toEqual([100, DNF]);
  }
});

test('a figure is missing until there are enough solves, and a best is a DNF only if all are', () => {
  expect(standingsOf(solves([7, 9, null, null, 8])).time).toEqual([
    { current: 8, best: 7 },
    { current: DNF, best: DNF },
    {},
    {},
    {},
  ]);
});

function naiveAverages(outcomes, length, by, trim) {
  const averages = [];
  const dropped = trim === 'one' ? 1 : Math.ceil(length * 0.05);
  for (let end = length; end <= outcomes.length; end++) {
    const window = outcomes.slice(end - length, end);
    const finished = window.filter(({ dnf }) => !dnf).map((solve) => (by === 'time' ? solve.timeMs : solve.moves));
    const ordered = [...finished.sort((a, b) => a - b), ...window.filter(({ dnf }) => dnf).map(() => 'DNF')];
    const kept = length === 1 ? ordered : ordered.slice(dropped, -dropped);
    if (kept.includes('DNF')) averages.push(DNF);
    else {
      const thousandths = (BigInt(kept.reduce((a, b) => a + b)) * 1000n) / BigInt(kept.length);
      averages.push(by === 'time' ? Number(thousandths / 1000n) : Number(thousandths) / 1000);
    }
  }
  return averages;
}

// Narrow ranges make ties, and rare DNFs leave some long averages standing.
const histories = fc.tuple(fc.constantFrom(3, 10_000_000), fc.constantFrom(2, 10, 150)).chain(([max, oneIn]) =>
  fc.array(
    fc.record({
      timeMs: fc.integer({ min: 0, max }),
      moves: fc.integer({ min: 1, max }),
      dnf: fc.noBias(fc.integer({ min: 1, max: oneIn })).map((draw) => draw === 1),
    }),
    { maxLength: 220, size: 'max' },
  ),
);

test('every average and standing agrees with sorting each window', { tags: 'slow' }, () => {
  fc.assert(
    fc.property(histories, fc.constantFrom('time', 'moves'), fc.constantFrom(...TRIMS), (outcomes, by, trim) => {
      AVERAGE_LENGTHS.forEach((length, row) => {
        const expected = naiveAverages(outcomes, length, by, trim);
        expect([...rollingAverages(outcomes, length, by, trim)]).toEqual(expected);
        expect(standingsOf(outcomes, undefined, { tallies: [by], trim })[by][row]).toEqual(
          expected.length > 0 ? { current: expected.at(-1), best: Math.min(...expected) } : {},
        );
      });
    }),
    { numRuns: 200 },
  );
});

test('standings kept up solve by solve equal those worked out afresh', () => {
  fc.assert(
    fc.property(histories, (outcomes) => {
      const kept = outcomes.reduce(
        (last, _, index) => standingsOf(outcomes.slice(0, index + 1), last),
        standingsOf([]),
      );
      expect(kept).toEqual(standingsOf(outcomes));
    }),
  );
});
