import { expect, test } from 'vitest';
import { allTimeLists, bestAverage, droppedFrom } from './averages.ts';
import { indexSessions } from './sessions.ts';
import { daysOf, histogramOf } from './spread.ts';

const solvesOf = (times, more = () => ({})) =>
  times.map((timeMs, at) => ({ id: `${at}`, at, timeMs: timeMs ?? 1, moves: 9, dnf: !timeMs, ...more(at) }));

test('a histogram counts every finished solve, and one left running does not stretch it', () => {
  const times = Array.from({ length: 200 }, (_, index) => 4000 + index * 10);
  const { first, step, counts } = histogramOf(solvesOf([...times, undefined, 9e6]), 'time');
  expect([first * step, step]).toEqual([4000, 100]);
  expect(counts).toEqual([...new Array(19).fill(10), 11]);
});

test('days part at the device’s midnight', () => {
  const ats = [new Date(2025, 2, 1, 0, 0), new Date(2025, 2, 1, 23, 59), new Date(2025, 2, 2), new Date(2025, 2, 9)];
  const solves = solvesOf([300, 100, 500, undefined], (index) => ({ at: Number(ats[index]) }));
  expect(daysOf(solves, 'time')).toMatchObject([
    { count: 2, total: 400, best: 100 },
    { count: 1, total: 500, best: 500 },
  ]);
});

test('an all-time best may lie in a session that took turns with another', () => {
  const solves = solvesOf([10, 90, 20, 90, 30, 90, 40, 90, undefined], (at) => ({ session: at % 2 ? 'b' : undefined }));
  const best = bestAverage(allTimeLists(solves, indexSessions([{ id: 'b', at: 1 }])), 5, 'time', 'one');
  expect(best.score).toBe(30);
  expect(best.solves.map(({ at }) => at)).toEqual([0, 2, 4, 6, 8]);
  expect([...droppedFrom(best, 'one')].map(({ at }) => at)).toEqual([0, 8]);
});
