import { describe, expect, it } from 'vitest';
import { formatBoard, isSolvable, isSolved, scramble, seededRandom } from './index.ts';

/** How many standard deviations the counts' chi-square lies from that of an even spread. */
function unevenness(counts, freedom = counts.length - 1) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquare - freedom) / Math.sqrt(2 * freedom);
}

describe('scramble', () => {
  it.each([
    [2, 2, 11],
    [3, 2, 359],
    [2, 3, 359],
  ])('draws every unsolved, solvable %ix%i board equally often', { tags: 'slow' }, (width, height, boards) => {
    const random = seededRandom('uniform');
    const counts = new Map();
    for (let draw = 0; draw < boards * 200; draw++) {
      const board = scramble({ width, height }, random);
      if (isSolved(board) || !isSolvable(board)) expect.fail(formatBoard(board));
      counts.set(formatBoard(board), (counts.get(formatBoard(board)) ?? 0) + 1);
    }
    expect(counts.size).toBe(boards);
    expect(unevenness([...counts.values()])).toBeLessThan(4);
  });

  it('puts every 4x4 tile, and the gap, in every cell equally often', () => {
    const random = seededRandom('cells');
    const counts = new Array(256).fill(0);
    for (let draw = 0; draw < 40_000; draw++) {
      for (const [cell, tile] of scramble({ width: 4, height: 4 }, random).tiles.entries()) counts[cell * 16 + tile]++;
    }
    expect(unevenness(counts, 240)).toBeLessThan(4);
  });

  it('refuses impossible sizes and a stuck random source', () => {
    expect(() => scramble({ width: 1, height: 4 }, Math.random)).toThrow('cannot be 1x4');
    expect(() => scramble({ width: 3, height: 3 }, () => 0.999)).toThrow('keeps producing the solved board');
  });
});
