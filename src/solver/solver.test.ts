import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardsByDistance, solves, steppingHost, testHost } from '../../test/support/solver.ts';
import {
  applyMoves,
  cancelMoves,
  parseBoard,
  parseMoves,
  parseSize,
  scramble,
  seededRandom,
  solvedBoard,
} from '../puzzle/index.ts';
import { createSolver, quickSolution } from './index.ts';
import { shorten } from './short/shorten.ts';

const HARDEST = parseBoard('0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1');
const scrambled = (size) => scramble(parseSize(size), seededRandom(size));
const solver = createSolver(testHost);

function expectSound(board, moves) {
  expect(solves(board, moves)).toBe(true);
  expect(cancelMoves(moves)).toHaveLength(moves.length);
}

/** The length that the beams reach. Time is counted in nodes, so that every machine does the same work. */
function shortened(board, timeLimitMs) {
  const best = {
    moves: quickSolution(board),
    nodes: 0,
    offer(moves) {
      expectSound(board, moves);
      if (moves.length < best.moves.length) best.moves = moves;
    },
  };
  Array.from(shorten(board, best, () => best.nodes / 10_000, timeLimitMs));
  return best.moves.length;
}

describe('any size', () => {
  test('reduction solves every size from 2x2 to 20x20', { tags: 'slow' }, () => {
    const random = seededRandom('reduction');
    for (let width = 2; width <= 20; width++) {
      for (let height = 2; height <= 20; height++) {
        for (let round = 0; round < (width * height < 30 ? 40 : 1); round++) {
          const board = scramble({ width, height }, random);
          expectSound(board, quickSolution(board));
        }
      }
    }
  });

  test('every answer replays, and none is longer than reduction', { tags: 'slow' }, async () => {
    const side = fc.integer({ min: 2, max: 9 });
    await fc.assert(
      fc.asyncProperty(side, side, fc.nat(), fc.nat(30), async (width, height, seed, timeLimitMs) => {
        const board = scramble({ width, height }, seededRandom(seed));
        const { moves } = await solver.solve(board, { timeLimitMs });
        expectSound(board, moves);
        expect(moves.length).toBeLessThanOrEqual(quickSolution(board).length);
      }),
    );
  });

  test.each([
    ['2x20', 0.9],
    ['20x2', 0.9],
    ['3x20', 0.7],
    ['20x7', 0.7],
    ['4x4', 0.7],
    ['5x5', 0.6],
    ['10x10', 0.6],
    ['20x20', 0.7],
  ])('beams shorten %s to under %d of reduction', { tags: 'slow' }, (size, share) => {
    const board = scrambled(size);
    expect(shortened(board, board.tiles.length)).toBeLessThan(share * quickSolution(board).length);
  });

  test('a first run that is cut off still beats reduction', () => {
    const board = scrambled('20x20');
    expect(shortened(board, 40)).toBeLessThan(0.9 * quickSolution(board).length);
  });

  test.each(['2x20', '6x5'])('%s stops after one second by default', async (size) => {
    const { optimal, ms } = await createSolver(steppingHost(2)).solve(scrambled(size));
    expect(optimal).toBe(false);
    expect(ms).toBeGreaterThanOrEqual(1000);
    expect(ms).toBeLessThan(1250);
  });

  test('large boards near solved are proven, without waiting for a limit', { tags: 'slow' }, async () => {
    const near = boardsByDistance(parseSize('5x6'), 12);
    for (const { board, distance } of near.filter((_, index) => index % 211 === 0)) {
      const { moves, optimal } = await solver.solve(board, { timeLimitMs: Infinity });
      expect([moves.length, optimal, solves(board, moves)]).toEqual([distance, true, true]);
    }
    const board = applyMoves(solvedBoard(parseSize('20x20')), parseMoves('R9D9L3U2'));
    expect(await solver.solve(board)).toMatchObject({ moves: parseMoves('D2R3U9L9'), optimal: true });
  });

  test.each(['2x2', '3x4', '4x4', '7x7'])('a solved %s board needs no moves', async (size) => {
    expect(await solver.solve(solvedBoard(parseSize(size)))).toMatchObject({ moves: [], optimal: true });
  });
});

describe('limits and progress', () => {
  test('with a time limit, 4x4 returns its best so far and does not call it optimal', async () => {
    const { moves, optimal } = await createSolver(steppingHost(1)).solve(HARDEST, { timeLimitMs: 100 });
    expectSound(HARDEST, moves);
    expect(optimal).toBe(false);
  });

  test('reported solutions shorten and bounds rise until they meet', async () => {
    const board = scrambled('4x4');
    const heard = [];
    const { moves } = await solver.solve(board, { onProgress: (progress) => heard.push(progress) });
    const solutions = heard.filter(({ kind }) => kind === 'solution').map(({ solution }) => solution.moves);
    for (const reported of solutions) expectSound(board, reported);
    const lengths = solutions.map(({ length }) => length);
    const bounds = heard.filter(({ kind }) => kind === 'bound').map(({ atLeast }) => atLeast);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
    expect(bounds).toEqual([...new Set(bounds)].sort((a, b) => a - b));
    expect([lengths.at(-1), bounds.at(-1)]).toEqual([moves.length, moves.length]);
  });

  test.each([HARDEST, scrambled('12x12')])('an abort from the event loop ends an endless search', async (board) => {
    await solver.prepare(HARDEST);
    const signal = AbortSignal.timeout(30);
    await expect(solver.solve(board, { signal, timeLimitMs: Infinity })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });

  test('bad requests are refused', async () => {
    await expect(solver.solve(parseBoard('1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'))).rejects.toThrow(/unsolvable/);
    await expect(solver.solve(scrambled('3x3'), { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
    for (const timeLimitMs of [-1, Number.NaN, '5']) {
      await expect(solver.solve(HARDEST, { timeLimitMs })).rejects.toThrow(/timeLimitMs must be/);
    }
  });
});
