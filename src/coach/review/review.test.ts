import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyMoves,
  DIRECTIONS,
  formatBoard,
  goalBoard,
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
function exhaustive(size, depth, goal = solvedBoard(size)) {
  const distances = new Map([[formatBoard(goal), 0]]);
  for (let layer = [goal], distance = 1; layer.length > 0 && distance <= depth; distance++) {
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
  expect(distanceOf(applyMoves(game.start, result.best))).toBe(0);
  expect(result.mistakes.map(({ index }) => index)).toEqual(
    [...game.moves.keys()].filter((index) => distances[index + 1] > distances[index]),
  );
  for (const { index, played, better, way } of result.mistakes) {
    expect([way[0], way.length]).toEqual([better, distances[index]]);
    expect(distanceOf(applyMoves(boards[index], way))).toBe(0);
    expect(played).toBe(game.moves[index]);
    if (distances[index] === 0) expect(better).toBeUndefined();
    else expect(distanceOf(applyMoves(boards[index], [better]))).toBe(distances[index] - 1);
  }
}

describe('against exhaustive search', () => {
  test.each(['2x2', '3x2', '2x4', '3x3'])('any game on %s, finished or not', { tags: 'slow' }, async (name) => {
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
      { numRuns: 40 },
    );
  });

  test.each([
    ['4x3', 'gap-last', 14],
    ['2x5', 'gap-last', 14],
    ['4x4', 'gap-last', 14],
    ['3x3', 'snail', 14],
    ['5x5', 'gap-last', 10],
    ['6x4', 'gap-first', 10],
  ])('games on %s near the goal %s, where the solver has to search', { tags: 'slow' }, async (name, goal, depth) => {
    const end = goalBoard(parseSize(name), goal);
    const distanceOf = exhaustive(end, depth, end);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(11), { minLength: depth, maxLength: depth }), async (steps) => {
        const away = wander(end, steps);
        const game = { start: applyMoves(end, away), moves: away.toReversed().map((move) => OPPOSITE[move]) };
        const result = await review(game, { goal });
        expectExact(game, result, distanceOf);
        expect(result.corner).toBeUndefined();
      }),
      { numRuns: 25 },
    );
  });
});

describe('a whole 4×4 game', () => {
  const game = taughtGame(scramble(parseSize('4x4'), seededRandom('review')));

  test('agrees with solving each position afresh', { tags: 'slow' }, async () => {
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

  test.each([0, 30, 150])(
    'cut short after %i ticks, it marks what is unproven and guesses nothing',
    { tags: 'slow' },
    async (ticks) => {
      const full = await review(game);
      const cut = await review(game, { host: tickingHost(), timeLimitMs: ticks });
      expect(cut.unproven.length).toBeGreaterThan(0);
      expect(cut.distances).toEqual(full.distances.map((distance, index) => cut.distances[index] && distance));
      expect(cut.mistakes.map(({ index }) => index)).toEqual(
        full.mistakes.map(({ index }) => index).filter((index) => !cut.unproven.includes(index)),
      );
      expect(cut.atLeast).toBeLessThanOrEqual(full.fewest);
      expect(isSolved(applyMoves(game.start, cut.best))).toBe(true);
    },
  );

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

describe('a larger board', () => {
  /** Puts a board in the bottom right corner of a solved 5×5. */
  function embed(small) {
    const cellOf = (at) => (5 - small.height + Math.floor(at / small.width)) * 5 + 5 - small.width + (at % small.width);
    const tiles = [...solvedBoard(parseSize('5x5')).tiles];
    for (const [at, tile] of small.tiles.entries()) tiles[cellOf(at)] = tile && cellOf(tile - 1) + 1;
    return parseBoard(tiles.join(' '));
  }
  /** A prover that never gets anywhere on the whole board, as when time is short. */
  const cornersOnly = {
    solve: (board, options) => solver.solve(board, { ...options, timeLimitMs: 0 }),
    prepare: async (size, options) =>
      size.width * size.height > 16
        ? { prove: (_, bound) => ({ bound, nodes: 0, advance() {} }) }
        : solver.prepare(size, options),
  };
  const reviewCorner = (game) => review(game, { solver: cornersOnly, host: tickingHost(), timeLimitMs: 20_000 });

  test('is compared with the best solution found, and its early moves are not judged', async () => {
    const game = taughtGame(scramble(parseSize('7x3'), seededRandom(1)));
    const result = await review(game, { timeLimitMs: 50 });
    expect(result.fewest).toBeUndefined();
    expect(result.unproven.slice(0, 3)).toEqual([0, 1, 2]);
    expect(result.best.length).toBeLessThanOrEqual(game.moves.length);
    expect(result.best.length).toBeGreaterThan(result.atLeast);
    expect(isSolved(applyMoves(game.start, result.best))).toBe(true);
  });

  test('has its last 4×4 judged as a 4×4, even after a slip out of it, and says so', async () => {
    const small = taughtGame(parseBoard('0 2 7 4/9 1 3 8/6 14 5 12/13 10 11 15'));
    const alone = await review(small);
    const result = await reviewCorner({ start: embed(small.start), moves: ['U', 'D', 'D', 'U', ...small.moves] });
    const within = parseSize('4x4');
    const lengths = (mistakes, shift) => mistakes.map(({ index, way }) => [index + shift, way.length]);
    expect(result.unproven).toEqual([2, 3]);
    expect(result.corner).toMatchObject({ size: within, judged: expect.arrayContaining([0, 1, 4]) });
    expect(result.corner.distances.slice(4)).toEqual(alone.distances);
    expect(lengths(result.mistakes.slice(1), 0)).toEqual(lengths(alone.mistakes, 4));
    for (const { index, ...mistake } of result.mistakes) {
      expect(mistake.within).toEqual(result.corner.judged.includes(index) ? within : undefined);
    }
  });

  test('does not take the shortest way in a corner for the shortest on the whole board', async () => {
    const small = parseBoard('4 5 0/1 2 3');
    const game = { start: embed(small), moves: (await solver.solve(small)).moves };
    const [inCorner, whole] = [await reviewCorner(game), await review(game)];
    expect(inCorner).toMatchObject({ fewest: undefined, mistakes: [], unproven: [] });
    expect(inCorner.corner.distances[0]).toBe(21);
    expect(whole.fewest).toBeLessThan(21);
    expect(whole.corner).toBeUndefined();
    expect(whole.fewest + 2 * whole.mistakes.length).toBe(21);
  });
});

test('a larger board near the goal has its fewest moves proven', async () => {
  const start = applyMoves(solvedBoard(parseSize('5x5')), parseMoves('R2D'));
  expect(await review({ start, moves: parseMoves('DU2L2') }, { timeLimitMs: 50 })).toMatchObject({ fewest: 3 });
});

test('an unsolvable board and an illegal move are refused', async () => {
  await expect(review(gameOf('2 1/3 0', ''))).rejects.toMatchObject({ fault: { code: 'unsolvable' } });
  await expect(review(gameOf('1 2/0 3', 'LL'))).rejects.toMatchObject({ fault: { code: 'illegal-move', position: 2 } });
});
