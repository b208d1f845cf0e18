import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  applyMoves,
  cellDistance,
  DIRECTIONS,
  formatBoard,
  isSolved,
  parseBoard,
  parseMoves,
  reach,
  scramble,
  seededRandom,
  solvedBoard,
} from '../puzzle/index.ts';
import { ideaOf } from './idea.ts';
import { finishedTiles, hintFor, methodSteps, phrasebook, shortestHint } from './index.ts';

const legalMoves = (board) => DIRECTIONS.filter((direction) => reach(board, direction) > 0);
const words = (hint, wording) => [
  phrasebook.goal(hint.step.goal, wording),
  phrasebook.idea(hint, wording),
  phrasebook.move(hint, wording),
];

function everyBoard(size) {
  const boards = new Map([[solvedBoard(size).tiles.join(), solvedBoard(size)]]);
  for (const board of boards.values()) {
    for (const move of legalMoves(board)) {
      const next = applyMoves(board, [move]);
      if (!boards.has(next.tiles.join())) boards.set(next.tiles.join(), next);
    }
  }
  return boards;
}

/** Whether a step's words and its marker tell of the same cells on the present board. */
function wordsMatchMarker(board, { goal, tiles, cells }) {
  const beside = (other) => board.tiles.indexOf(other) + (goal.side === 'below' ? board.width : 1);
  switch (goal.kind) {
    case 'place':
      return cells[0] === beside(goal.neighbour) && cells[0] === goal.tile - 1;
    case 'park':
      return cells[0] === goal.partner - 1;
    case 'follow':
      // The one order that the lessons teach: the second tile follows the first, which is parked in its home.
      return (
        goal.partner < goal.tile && board.tiles[goal.tile - 1] === goal.partner && cells[0] === beside(goal.partner)
      );
    case 'clear':
      return goal.partner < goal.tile && cellDistance(board, cells[0], goal.partner - 1) > 1;
    default:
      return tiles.every((tile, index) => cells[index] === tile - 1);
  }
}

/** The first claim of the idea that the position contradicts, if any. */
function falseClaim(board, { idea, step }) {
  if (step.tiles.every((tile, index) => board.tiles[step.cells[index]] === tile)) return 'the goal is still to be met';
  if (!wordsMatchMarker(board, step)) return `the marker shows ${step.goal.kind}`;
  if (idea.kind === 'turn') return undefined;
  const walk = idea.kind === 'gap' ? idea.path : [];
  const arrived = applyMoves(board, step.moves.slice(0, walk.length));
  const slid = applyMoves(arrived, [step.moves[walk.length]]);
  const cell = board.tiles.indexOf(idea.tile);
  const target = step.cells[step.tiles.indexOf(idea.tile)];
  if (arrived.tiles[cell] !== idea.tile || slid.gap !== cell) return 'the tile moves once the gap arrives';
  if (idea.nearer !== cellDistance(board, arrived.gap, target) < cellDistance(board, cell, target)) return 'nearer';
  if (idea.kind === 'slide') return undefined;
  if (arrived.gap - cell !== { above: -board.width, below: board.width, left: -1, right: 1 }[idea.side]) return 'side';
  if (idea.around === undefined) return undefined;
  const obstacle = board.tiles.indexOf(idea.around);
  if (arrived.tiles[obstacle] !== idea.around) return 'stays put';
  const through = cellDistance(board, board.gap, obstacle) + cellDistance(board, obstacle, arrived.gap);
  if (through > walk.length) return 'is in the way';
  return [idea.tile, step.goal.partner, ...finishedTiles(board)].includes(idea.around) ? undefined : 'is worth keeping';
}

describe('hints', () => {
  it.each([
    [3, 3, 181_440],
    [2, 2, 12],
    [2, 4, 20_160],
    [4, 2, 20_160],
  ])(
    'lead home from every %i×%i board when asked again after each move, with true reasons',
    { tags: 'slow' },
    (width, height, count) => {
      const boards = everyBoard({ width, height });
      expect(boards.size).toBe(count);
      const home = new Set([solvedBoard({ width, height }).tiles.join()]);
      for (let [key, board] of boards) {
        const trail = new Set();
        while (!home.has(key)) {
          if (trail.has(key)) throw new Error(`A loop through ${formatBoard(board)}`);
          trail.add(key);
          const hint = hintFor(board);
          const claim = falseClaim(board, hint);
          if (claim) throw new Error(`On ${formatBoard(board)}, "${claim}" is false`);
          board = applyMoves(board, [hint.move.direction]);
          key = board.tiles.join();
        }
        for (const visited of trail) home.add(visited);
      }
      expect(home.size).toBe(count);
    },
  );

  it('lead home on larger boards after the player strays', { tags: 'slow' }, () => {
    const side = fc.integer({ min: 2, max: 6 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const random = seededRandom(seed);
        let board = scramble({ width, height }, random);
        for (let turn = 0; turn < 3000 && !isSolved(board); turn++) {
          const hint = hintFor(board);
          expect(falseClaim(board, hint)).toBeUndefined();
          expect(words(hint, 'pieces').join(' ')).not.toMatch(/\d|tile/);
          const strays = turn < 150 && random() < 0.2;
          const options = strays ? legalMoves(board) : [hint.move.direction];
          board = applyMoves(board, [options[Math.floor(random() * options.length)]]);
        }
        expect(isSolved(board)).toBe(true);
      }),
      { numRuns: 30 },
    );
  });

  it('give every step of a random game a goal that is unmet, and marked where its words say', () => {
    const side = fc.integer({ min: 2, max: 6 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        let board = scramble({ width, height }, seededRandom(seed));
        for (const step of methodSteps(board)) {
          expect(falseClaim(board, { step, idea: ideaOf(board, step) })).toBeUndefined();
          board = applyMoves(board, step.moves);
        }
      }),
      { numRuns: 300 },
    );
  });

  it('teach the order of the lessons on a pair that stands the other way round', () => {
    const goals = (notation) => methodSteps(parseBoard(notation)).map(({ goal }) => phrasebook.goal(goal));
    expect(goals('1 2 3 4/5 6 7 8/9 0 14 10/13 12 11 15').slice(-4, -1)).toEqual([
      'Park the 10 in the 14’s home.',
      'Bring the 14 to the right of the 10.',
      'Roll the 10 and the 14 home.',
    ]);
    expect(goals('1 2 3/7 4 5/0 8 6')[0]).toBe('Roll the 4 and the 7 home.');
  });

  it('keep to one goal while the player follows them', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 3, max: 5 }), fc.nat(), (width, height, seed) => {
        let board = scramble({ width, height }, seededRandom(seed));
        for (const step of methodSteps(board).filter(({ goal }) => goal.kind !== 'rotate')) {
          for (const [made, move] of step.moves.entries()) {
            expect(hintFor(board).step).toEqual({ ...step, moves: step.moves.slice(made) });
            board = applyMoves(board, [move]);
          }
        }
      }),
      { numRuns: 30 },
    );
  });

  it('come in three stages, about numbers or pieces', () => {
    const hint = hintFor(parseBoard('1 5 7 4/0 2 3 8/9 6 11 12/13 10 14 15'));
    expect(hint.step).toMatchObject({ tiles: [2], cells: [1] });
    expect(words(hint, 'numbers')).toEqual([
      'Bring the 2 next to the 1.',
      'The gap has to get in front of the 2, just above it. Go around, so the 1 stays put.',
      'Slide the 9 up.',
    ]);
    expect(words(hint, 'pieces')).toEqual([
      'Bring the glowing piece home, to the marked spot.',
      'The gap has to get in front of the glowing piece, just above it. Go around, so the finished part stays put.',
      'Take the piece below the gap, and slide it up.',
    ]);
  });

  it('name the way that the last three turn', () => {
    // A tile going up the right side turns against the clock; one going up the left side turns with it.
    expect(hintFor(parseBoard('0 1/3 2')).idea).toEqual({ kind: 'turn', clockwise: false });
    expect(hintFor(parseBoard('0 2/1 3')).idea).toEqual({ kind: 'turn', clockwise: true });
  });

  it('have nothing to say on a solved or unsolvable board', () => {
    expect(hintFor(parseBoard('1 2/3 0'))).toBeUndefined();
    expect(hintFor(parseBoard('2 1/3 0'))).toBeUndefined();
  });

  it('call a way the shortest only when that is proven', () => {
    const board = parseBoard('1 2 3/4 0 5/7 8 6');
    expect(words(shortestHint(board, parseMoves('LU'), true))).toEqual([
      'The shortest way home takes 2 moves.',
      'The 5 moves first, and gets nearer to its home.',
      'Slide the 5 left.',
    ]);
    expect(words(shortestHint(board, parseMoves('DULU'), false)).slice(0, 2)).toEqual([
      'There is a way home in 4 moves.',
      'The 2 moves first, away from its home, to make room for the others.',
    ]);
  });
});
