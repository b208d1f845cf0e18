import { expect, test } from 'vitest';
import { isDay } from '../../platform/day.ts';
import { monthOf } from './dates.ts';

test('only a real date is a day', () => {
  const texts = ['2028-02-29', '2030-02-29', '2030-13-01', '2030-1-1', '0001-01-01', ''];
  expect(texts.filter(isDay)).toEqual(['2028-02-29']);
});

test('months have their own lengths, and run over the turn of the year', () => {
  expect(monthOf('2028-01-31', 1).at(-1)).toBe('2028-02-29');
  expect(monthOf('2028-01-31', -1)).toMatchObject({ 0: '2027-12-01', length: 31 });
});
