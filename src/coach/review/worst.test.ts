import { expect, test } from 'vitest';
import { worstMoment } from './worst.ts';

test('the worst moment begins the densest run of losing moves, and of equal runs the first', () => {
  expect(worstMoment([])).toBeUndefined();
  expect(worstMoment([3, 20, 21, 29, 50, 51])).toBe(20);
  expect(worstMoment([3, 13, 40, 49, 60, 61])).toBe(40);
});
