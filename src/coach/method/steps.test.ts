import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  applyMoves,
  isSolvable,
  isSolved,
  makeBoard,
  parseBoard,
  scramble,
  seededRandom,
  solvedBoard,
  swapCells,
} from '../../puzzle/index.ts';
import { finishedTiles, methodSteps, phrasebook, stageReached, stagesOf } from '../index.ts';
import { stageSteps } from './steps.ts';

const movesOf = (board) => methodSteps(board).flatMap((step) => step.moves);
const side = fc.integer({ min: 2, max: 7 });
const boards = fc
  .tuple(side, side, fc.nat())
  .map(([width, height, seed]) => scramble({ width, height }, seededRandom(seed)));

/** Where the goal's words say that its tiles end up. */
function promisedCells(goal, board) {
  const beside = (tile) => board.tiles.indexOf(tile) + (goal.side === 'below' ? board.width : 1);
  return {
    corner: () => [0],
    finish: () => [goal.tile - 1],
    place: () => [beside(goal.neighbour)],
    clear: () => [board.tiles.indexOf(goal.tile)],
    park: () => [goal.partner - 1],
    follow: () => [beside(goal.partner)],
    roll: () => [goal.tile - 1, goal.partner - 1],
    rotate: () => goal.tiles.map((tile) => tile - 1),
  }[goal.kind]();
}

describe('the human method', () => {
  it('meets each step’s goal, never moves finished work, and ends solved', { tags: 'slow' }, () => {
    fc.assert(
      fc.property(boards, (start) => {
        let board = start;
        for (const step of methodSteps(start)) {
          for (const move of step.moves) {
            const finished = finishedTiles(board);
            board = applyMoves(board, [move]);
            expect(finished).not.toContain(
              board.tiles[board.gap - { U: board.width, D: -board.width, L: 1, R: -1 }[move]],
            );
          }
          expect(step.cells).toEqual(promisedCells(step.goal, board));
          expect(step.cells.map((cell) => board.tiles[cell])).toEqual(step.tiles);
        }
        expect(isSolved(board)).toBe(true);
      }),
      { numRuns: 60 },
    );
  });

  it.each([
    [20, 20],
    [2, 20],
    [20, 2],
    [3, 20],
  ])('solves %i×%i', { tags: 'slow' }, (width, height) => {
    const board = scramble({ width, height }, seededRandom(1));
    expect(isSolved(applyMoves(board, movesOf(board)))).toBe(true);
  });

  it.each([
    [2, 5],
    [5, 2],
    [4, 4],
    [5, 4],
  ])('finishes a pair from every placing of it and the gap on %i×%i', { tags: 'slow' }, (width, height) => {
    const size = { width, height };
    const stages = stagesOf(size);
    for (const [index, stage] of stages.entries()) {
      if (stage.tiles.length !== 2) continue;
      const done = stages.slice(0, index).flatMap(({ tiles }) => tiles);
      const free = solvedBoard(size).tiles.flatMap((tile, cell) => (done.includes(tile) ? [] : [cell]));
      const others = stages.slice(index + 1).flatMap(({ tiles }) => tiles);
      for (const cells of free.flatMap((a) => free.flatMap((b) => free.map((gap) => [a, b, gap])))) {
        if (new Set(cells).size < 3) continue;
        const tiles = [...solvedBoard(size).tiles];
        const rest = free.filter((cell) => !cells.includes(cell));
        for (const [at, cell] of [...cells, ...rest].entries()) tiles[cell] = [...stage.tiles, 0, ...others][at];
        const laid = makeBoard(size, tiles);
        const board = isSolvable(laid) ? laid : swapCells(laid, rest[0], rest[1]);
        const end = applyMoves(
          board,
          stageSteps(board).flatMap((step) => step.moves),
        );
        expect(stageReached(end)).toBeGreaterThan(index);
      }
    }
  });

  it.each([
    [3, 45],
    [4, 125],
  ])('is short enough on random boards of side %i', (width, limit) => {
    const random = seededRandom('mean');
    const lengths = Array.from({ length: 300 }, () => movesOf(scramble({ width, height: width }, random)).length);
    expect(lengths.reduce((a, b) => a + b) / lengths.length).toBeLessThanOrEqual(limit);
  });

  it('keeps a finished left column too', () => {
    const board = parseBoard('1 8 3/4 2 0/7 6 5');
    expect(finishedTiles(board)).toEqual([1, 4, 7]);
  });

  it('finishes a nearly solved board without the whole trick', () => {
    expect(movesOf(parseBoard('1 2 0/4 5 3/7 8 6'))).toEqual(['U', 'U']);
    expect(methodSteps(solvedBoard({ width: 3, height: 3 }))).toEqual([]);
  });

  it('names the trick for two tiles the wrong way round', () => {
    const goals = methodSteps(parseBoard('1 3 2/4 5 6/8 7 0')).map(({ goal }) => phrasebook.goal(goal));
    expect(goals.slice(0, 4)).toEqual([
      'Move the 3 out of the way.',
      'Park the 2 in the 3’s home.',
      'Bring the 3 under the 2.',
      'Roll the 2 and the 3 home.',
    ]);
  });

  it('refuses an unsolvable board', () => {
    expect(() => methodSteps(parseBoard('1 2 3/4 5 6/8 7 0'))).toThrow(/unsolvable/);
  });
});

describe('stages', () => {
  it('go by rows, then by columns, then the last three', () => {
    expect(stagesOf({ width: 4, height: 4 }).map(({ tiles }) => tiles.join())).toEqual(
      '1 2 3,4 5 6 7,8 9,13 10,14 11,12,15'.split(' '),
    );
  });

  it('are counted from the first', () => {
    expect(stageReached(parseBoard('1 2 3/5 4 6/8 7 0'))).toBe(2);
    expect(stageReached(parseBoard('2 1 3/4 5 6/8 7 0'))).toBe(0);
    expect(stageReached(parseBoard('1 2 3/4 5 6/7 8 0'))).toBe(4);
  });
});
