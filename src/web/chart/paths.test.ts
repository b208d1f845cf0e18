import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dotsPath, linePath, runsOf } from './paths.ts';
import { indexTicks, valueTicks } from './scale.ts';

const across = (length, width) => ({ x: (index) => (index * width) / length, y: (value) => value });

test('value ticks are few, evenly spaced, and span the data', () => {
  const value = fc.oneof(
    fc.integer({ min: -50, max: 1e7 }),
    fc.nat(1e5).map((n) => n / 100),
  );
  fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), fc.boolean(), (values, fromZero) => {
      const ticks = valueTicks([values], 4, fromZero);
      expect(ticks.length).toBeGreaterThan(1);
      expect(ticks.length).toBeLessThanOrEqual(6);
      expect(ticks[0]).toBeLessThanOrEqual(Math.min(...values, fromZero ? 0 : Infinity));
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...values));
      expect(ticks.at(-1) - ticks.at(-2)).toBeCloseTo(ticks[1] - ticks[0], 4);
    }),
  );
});

test('ticks are round, whole for whole data, and ignore what cannot be drawn', () => {
  expect(valueTicks([[3, 52]], 4, true)).toEqual([0, 20, 40, 60]);
  expect(valueTicks([[1, 2, Infinity, undefined, Number.NaN]], 4, false)).toEqual([1, 2]);
  expect(valueTicks([[0.1, 0.35]], 4, false)).toEqual([0.1, 0.2, 0.3, 0.4]);
  expect(valueTicks([[]], 4, false)).toEqual([0, 1]);
  expect(indexTicks(151, 4, 0)).toEqual([0, 50, 100, 150]);
  expect(indexTicks(12, 3, 1)).toEqual([4, 9]);
  expect(indexTicks(1, 3, 1)).toEqual([0]);
});

test('a missing value breaks the line, and a lone value stays', () => {
  const values = [1, 2, undefined, 4, undefined, Infinity, 7, 8];
  expect(runsOf(values, across(8, 80))).toEqual([[0, 1], [3], [6, 7]]);
  expect(linePath([5, undefined], across(2, 20))).toBe('M0.0 5.0h0');
});

test('a very long series is thinned to its pixels, and keeps its spikes', () => {
  const values = Array.from({ length: 500_000 }, (_, index) => 10 + (index % 7));
  Object.assign(values, { 123457: 99, 400001: 0 });
  const scale = across(values.length, 300);
  const [run, ...others] = runsOf(values, scale);
  expect(others).toEqual([]);
  expect(run.length).toBeLessThanOrEqual(4 * 300);
  expect(run).toEqual(expect.arrayContaining([0, 123_457, 400_001, 499_999]));
  const dots = dotsPath(values, values.keys(), scale);
  expect(dots.split('M').length).toBeLessThan(500);
  expect(dots).toContain(' 99.0h0');
});
