import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyMoves,
  DIRECTIONS,
  formatBoard,
  isSolved,
  OPPOSITE,
  parseBoard,
  parseMoves,
  parseSize,
  reach,
  scramble,
  seededRandom,
  solvedBoard,
} from '../../puzzle/index.ts';
import { createSolver, quickSolution } from '../../solver/index.ts';
import { methodSteps, reviewGame } from '../index.ts';

const host = { now: () => performance.now(), pause: setImmediate };
const solver = createSolver(host);
const review = (game, options = {}) => reviewGame(game, { solver, host, timeLimitMs: Infinity, ...options });
const gameOf = (board, moves) => ({ start: parseBoard(board), moves: parseMoves(moves) });
const legalMoves = (board) => DIRECTIONS.filter((move) => reach(board, move) > 0);
const taughtGame = (start) => ({ start, moves: methodSteps(start).flatMap(({ moves }) => moves) });

/** A clock that moves only when it is read, so that a time limit falls at the same place on any machine. */
function tickingHost() {
  let time = 0;
  return { now: () => time++, pause: setImmediate };
}

function positionsOf({ start, moves }) {
  const boards = [start];
  for (const move of moves) boards.push(applyMoves(boards.at(-1), [move]));
  return boards;
}

function wander(start, picks) {
  let board = start;
  return picks.map((pick) => {
    const open = legalMoves(board);
    const move = open[pick % open.length];
    board = applyMoves(board, [move]);
    return move;
  });
}

/** Breadth-first search on the rules alone, to the given depth. */
function exhaustive(size, depth) {
  const distances = new Map([[formatBoard(solvedBoard(size)), 0]]);
  for (let layer = [solvedBoard(size)], distance = 1; layer.length > 0 && distance <= depth; distance++) {
    layer = layer
      .flatMap((board) => legalMoves(board).map((move) => applyMoves(board, [move])))
      .filter((board) => !distances.has(formatBoard(board)) && distances.set(formatBoard(board), distance));
  }
  return (board) => distances.get(formatBoard(board));
}

function expectExact(game, result, distanceOf) {
  const boards = positionsOf(game);
  const distances = boards.map(distanceOf);
  expect(result).toMatchObject({ distances, fewest: distances[0], atLeast: distances[0], unproven: [] });
  expect(result.best).toHaveLength(distances[0]);
  expect(isSolved(applyMoves(game.start, result.best))).toBe(true);
  expect(result.mistakes.map(({ index }) => index)).toEqual(
    [...game.moves.keys()].filter((index) => distances[index + 1] > distances[index]),
  );
  for (const { index, played, better } of result.mistakes) {
    expect(played).toBe(game.moves[index]);
    if (distances[index] === 0) expect(better).toBeUndefined();
    else expect(distanceOf(applyMoves(boards[index], [better]))).toBe(distances[index] - 1);
  }
}

describe('against exhaustive search', () => {
  test.each(['2x2', '3x2', '2x4', '3x3'])('any game on %s, finished or not', async (name) => {
    const size = parseSize(name);
    const distanceOf = exhaustive(size, Infinity);
    const picks = fc.array(fc.nat(11), { maxLength: 60, size: 'max' });
    await fc.assert(
      fc.asyncProperty(fc.nat(), picks, fc.boolean(), async (seed, steps, finish) => {
        const start = scramble(size, seededRandom(seed));
        const moves = wander(start, steps);
        if (finish) moves.push(...quickSolution(applyMoves(start, moves)));
        expectExact({ start, moves }, await review({ start, moves }), distanceOf);
      }),
    );
  });

  test.each(['4x3', '2x5', '4x4'])('games near the goal on %s, where the solver has to search', async (name) => {
    const size = parseSize(name);
    const distanceOf = exhaustive(size, 14);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(11), { minLength: 14, maxLength: 14 }), async (steps) => {
        const away = wander(solvedBoard(size), steps);
        const game = {
          start: applyMoves(solvedBoard(size), away),
          moves: away.toReversed().map((move) => OPPOSITE[move]),
        };
        expectExact(game, await review(game), distanceOf);
      }),
    );
  });
});

describe('a whole 4×4 game', () => {
  const game = taughtGame(scramble(parseSize('4x4'), seededRandom('review')));

  test('agrees with solving each position afresh', async () => {
    const result = await review(game);
    const boards = positionsOf(game);
    const betters = result.mistakes.map(({ index, better }) => applyMoves(boards[index], [better]));
    const known = new Map();
    for (const board of [...boards, ...betters])
      known.set(formatBoard(board), (await solver.solve(board)).moves.length);
    expectExact(game, result, (board) => known.get(formatBoard(board)));
    expect(result.fewest + 2 * result.mistakes.length).toBe(game.moves.length);
  });

  test('streams results that are right, and only ever grow', async () => {
    const seen = [];
    const onProgress = (progress) => progress.kind === 'review' && seen.push(progress.review);
    const final = await review(game, { host: tickingHost(), onProgress });
    expect(seen.length).toBeGreaterThan(1);
    for (const [index, partial] of seen.entries()) {
      const next = seen[index + 1] ?? final;
      expect(next.mistakes).toEqual(expect.arrayContaining(partial.mistakes));
      expect(partial.unproven).toEqual(expect.arrayContaining(next.unproven));
    }
  });

  test.each([0, 30, 150])('cut short after %i ticks, it marks what is unproven and guesses nothing', async (ticks) => {
    const full = await review(game);
    const cut = await review(game, { host: tickingHost(), timeLimitMs: ticks });
    expect(cut.unproven.length).toBeGreaterThan(0);
    expect(cut.distances).toEqual(full.distances.map((distance, index) => cut.distances[index] && distance));
    expect(cut.mistakes.map(({ index }) => index)).toEqual(
      full.mistakes.map(({ index }) => index).filter((index) => !cut.unproven.includes(index)),
    );
    expect(cut.atLeast).toBeLessThanOrEqual(full.fewest);
    expect(isSolved(applyMoves(game.start, cut.best))).toBe(true);
  });

  test('stops when it is cancelled', async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort('enough');
    await expect(review(game, { host: tickingHost(), signal: controller.signal, onProgress })).rejects.toBe('enough');
  });
});

test('a move off the solved board led away, and has no better one', async () => {
  expect(await review(gameOf('1 2/3 0', 'RL'))).toMatchObject({
    fewest: 0,
    distances: [0, 1, 0],
    mistakes: [{ index: 0, played: 'R', better: undefined }],
  });
});

test('a larger board is compared with the best solution found, and no move is judged', async () => {
  const game = taughtGame(scramble(parseSize('6x6'), seededRandom(1)));
  const result = await review(game, { timeLimitMs: 50 });
  expect(result).toMatchObject({ fewest: undefined, mistakes: [], unproven: [...game.moves.keys()] });
  expect(result.best.length).toBeLessThanOrEqual(game.moves.length);
  expect(result.best.length).toBeGreaterThan(result.atLeast);
  expect(isSolved(applyMoves(game.start, result.best))).toBe(true);
});

test('a larger board near the goal has its fewest moves proven', async () => {
  const start = applyMoves(solvedBoard(parseSize('5x5')), parseMoves('R2D'));
  expect(await review({ start, moves: parseMoves('DU2L2') }, { timeLimitMs: 50 })).toMatchObject({ fewest: 3 });
});

test('an unsolvable board and an illegal move are refused', async () => {
  await expect(review(gameOf('2 1/3 0', ''))).rejects.toMatchObject({ fault: { code: 'unsolvable' } });
  await expect(review(gameOf('1 2/0 3', 'LL'))).rejects.toMatchObject({ fault: { code: 'illegal-move', position: 2 } });
});
