import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scramble, seededRandom } from '../../puzzle/index.ts';
import { following, pinched, WHOLE } from './lens.ts';

const share = fc.double({ min: 0, max: 1, noNaN: true });

it('stays on the board and has the whole gap in sight, wherever it was pinched', () => {
  fc.assert(
    fc.property(fc.integer({ min: 9, max: 20 }), fc.string(), share, share, share, (side, seed, more, x, y) => {
      const board = scramble({ width: side, height: 20 }, seededRandom(seed));
      const lens = following(pinched(WHOLE, board, 1 + 5 * more, { x, y }), board);
      for (const [start, cell, cells] of [
        [lens.x, board.gap % side, side],
        [lens.y, Math.floor(board.gap / side), 20],
      ]) {
        expect(start).toBeGreaterThanOrEqual(0);
        expect(start).toBeLessThanOrEqual(cell / cells + 1e-9);
        expect(start + 1 / lens.zoom).toBeGreaterThanOrEqual((cell + 1) / cells - 1e-9);
        expect(start + 1 / lens.zoom).toBeLessThanOrEqual(1 + 1e-9);
      }
    }),
  );
});

it('keeps the spot between the fingers in place', () => {
  const board = scramble({ width: 20, height: 20 }, seededRandom('lens'));
  expect(pinched(WHOLE, board, 2, { x: 0.5, y: 1 })).toEqual({ zoom: 2, x: 0.25, y: 0.5 });
});
