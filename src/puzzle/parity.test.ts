import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  applyMoves,
  DIRECTIONS,
  isSolvable,
  makeBoard,
  mendingSwap,
  parseBoard,
  reach,
  requireSolvable,
  scramble,
  seededRandom,
  solvedBoard,
  swapCells,
} from './index.ts';

function reachable(size) {
  const queue = [solvedBoard(size)];
  const seen = new Set([String(queue[0].tiles)]);
  for (const board of queue) {
    for (const direction of DIRECTIONS.filter((way) => reach(board, way) > 0)) {
      const next = applyMoves(board, [direction]);
      if (seen.has(String(next.tiles))) continue;
      seen.add(String(next.tiles));
      queue.push(next);
    }
  }
  return seen;
}

function* arrangements(left, placed = []) {
  if (left.length === 0) yield placed;
  for (const [index, tile] of left.entries()) yield* arrangements(left.toSpliced(index, 1), [...placed, tile]);
}

describe('solvability', () => {
  it.each([
    [2, 2, 12],
    [3, 2, 360],
    [2, 3, 360],
    [4, 2, 20_160],
    [2, 4, 20_160],
    [3, 3, 181_440],
  ])('agrees with exhaustive search on every %ix%i arrangement', { tags: 'slow' }, (width, height, solvable) => {
    const size = { width, height };
    const seen = reachable(size);
    expect(seen.size).toBe(solvable);
    const wrong = [...arrangements(solvedBoard(size).tiles)].filter(
      (tiles) => isSolvable(makeBoard(size, tiles)) !== seen.has(String(tiles)),
    );
    expect(wrong).toEqual([]);
  });

  it('explains the 14-15 puzzle with the swap that mends it', () => {
    expect(() => requireSolvable(parseBoard('1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'))).toThrow(
      /unsolvable.*Swap tiles 14 and 15/,
    );
  });

  const side = fc.integer({ min: 2, max: 20 });

  it('holds along any walk from the goal, on any size', () => {
    fc.assert(
      fc.property(side, side, fc.array(fc.constantFrom(...DIRECTIONS), { size: 'large' }), (width, height, walk) => {
        const end = walk.reduce(
          (board, way) => (reach(board, way) ? applyMoves(board, [way]) : board),
          solvedBoard({ width, height }),
        );
        expect(isSolvable(end)).toBe(true);
      }),
    );
  });

  it('is lost by any swap of two tiles, and won back by the suggested one', () => {
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const swap = (board, [a, b]) => swapCells(board, board.tiles.indexOf(a), board.tiles.indexOf(b));
        const broken = swap(scramble({ width, height }, seededRandom(seed)), [1, 2 + (seed % (width * height - 2))]);
        expect(isSolvable(broken)).toBe(false);
        expect(isSolvable(swap(broken, mendingSwap(broken)))).toBe(true);
      }),
    );
  });
});
