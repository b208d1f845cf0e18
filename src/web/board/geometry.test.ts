import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellDistance } from '../../puzzle/index.ts';
import { cellAt, cellsAlong } from './geometry.ts';

const SIZE = { width: 6, height: 4 };

it('walks from any point to any other through neighbouring cells', () => {
  const upTo = (limit) => fc.integer({ min: 0, max: limit * 8 - 1 }).map((eighths) => eighths / 8);
  const point = fc.record({ x: upTo(6), y: upTo(4) });
  fc.assert(
    fc.property(point, point, (from, to) => {
      const path = [cellAt(SIZE, from), ...cellsAlong(SIZE, from, to)];
      expect(path.at(-1)).toBe(cellAt(SIZE, to));
      expect(path.slice(1).filter((cell, index) => cellDistance(SIZE, cell, path[index]) !== 1)).toEqual([]);
    }),
  );
});

it('finds a whole row that the pointer crossed from outside to outside', () => {
  expect(cellsAlong(SIZE, { x: 9, y: 1.5 }, { x: -3, y: 1.4 })).toEqual([11, 10, 9, 8, 7, 6]);
});
