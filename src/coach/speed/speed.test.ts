import { expect, test } from 'vitest';
import {
  applyMoves,
  DIRECTIONS,
  formatBoard,
  gapStep,
  isSolvable,
  OPPOSITE,
  parseBoard,
  parseMoves,
  parseSize,
  randomBelow,
  reach,
  seededRandom,
  solvedBoard,
} from '../../puzzle/index.ts';
import { exactDistance } from '../../solver/index.ts';
import { methodSteps } from '../method/steps.ts';
import {
  bestSolves,
  byUsualWay,
  canProve,
  costliestPhase,
  dealDrill,
  findPhase,
  ghostOf,
  isPhaseDone,
  meanSplits,
  phaseProver,
  plansOf,
  speedSplits,
} from './index.ts';

const timed = (start, moves) => ({ start, moves, times: moves.map((_, index) => index * 100) });
const idsOf = (phases) => phases.map((each) => (each.phase ?? each).id).join(' ');

/** Undoes a plan's phases, last first, each by a random walk that leaves the earlier ones alone. */
function solveBy(size, plan, random) {
  let board = solvedBoard(size);
  const walked = [];
  for (const { zonesBefore: zones, kind } of plan.toReversed()) {
    const step = (move) => {
      board = applyMoves(board, [move]);
      walked.push(move);
    };
    // The gap crosses into the first half once, and stays there.
    const crossing = { 'top-half': 'D', 'left-half': 'R' }[kind];
    while (crossing && zones[board.gap] !== zones[0]) step(crossing);
    for (let count = 0; count < board.tiles.length * 40; count++) {
      const open = DIRECTIONS.filter(
        (move) => reach(board, move) > 0 && zones[board.gap + gapStep(size, move)] === zones[board.gap],
      ).filter((move) => move !== OPPOSITE[walked.at(-1)]);
      step(open[randomBelow(random, open.length)]);
    }
  }
  return timed(
    board,
    walked.reverse().map((move) => OPPOSITE[move]),
  );
}

test('each size has the ways that suit it', () => {
  const ways = (size) => plansOf(parseSize(size)).map(idsOf);
  expect(ways('2')).toEqual(['last-rows']);
  expect(ways('4')).toEqual(['row-1 row-2 last-rows', 'fringe-1 last-corner', 'column-1 column-2 last-columns']);
  expect(ways('6').slice(3)).toEqual(['sort-top top-half bottom-half', 'sort-left left-half right-half']);
});

test.each(['4x4', '5x2', '3x6', '5x5', '7x6'])('a solve of %s is split by the way it was done', (written) => {
  const size = parseSize(written);
  const random = seededRandom(written);
  for (const plan of plansOf(size).filter(({ length }) => length > 1)) {
    const solve = solveBy(size, plan, random);
    const splits = speedSplits(solve);
    expect(idsOf(splits)).toBe(idsOf(plan));
    expect(splits.slice(1).every(({ board }, index) => isPhaseDone(plan[index], board))).toBe(true);
  }
});

test('the method that Learn teaches is rows, and its splits add up', () => {
  const random = seededRandom('method');
  for (let count = 0; count < 20; count++) {
    const size = parseSize(count % 2 ? '5' : '6');
    const start = dealDrill(size, findPhase(size, 'row-1'), random);
    const solve = timed(
      start,
      methodSteps(start).flatMap(({ moves }) => moves),
    );
    const splits = speedSplits(solve);
    const sum = (name) => splits.reduce((total, split) => total + split[name], 0);
    expect([splits[0].phase.way, sum('moves'), sum('timeMs')]).toEqual([
      'rows',
      solve.moves.length,
      solve.times.at(-1),
    ]);
  }
});

test('a pause belongs to the phase that follows it, and an unfinished solve has no splits', () => {
  const rows = {
    start: parseBoard('1 0 2/5 6 3/4 7 8'),
    moves: parseMoves('LUR2UL2'),
    times: [0, 90, 900, 900, 990, 1080, 1080],
  };
  expect(speedSplits({ ...rows, moves: rows.moves.slice(0, -1) })).toEqual([]);
  expect(speedSplits(rows)).toMatchObject([
    { phase: { id: 'row-1' }, timeMs: 90, moves: 2, pausedMs: 0 },
    { phase: { id: 'last-rows' }, timeMs: 990, moves: 5, pausedMs: 810 },
  ]);
});

test.each(['2x2', '2x3', '4x4', '6x5'])(
  'a drill of %s is solvable, with the earlier phases done and its own not',
  (written) => {
    const size = parseSize(written);
    const random = seededRandom(written);
    for (const plan of plansOf(size)) {
      plan.forEach((phase, index) => {
        for (let count = 0; count < 10; count++) {
          const board = dealDrill(size, phase, random);
          expect(isSolvable(board)).toBe(true);
          expect(plan.slice(0, index + 1).map((each) => isPhaseDone(each, board))).toEqual([
            ...Array(index).fill(true),
            false,
          ]);
        }
      });
    }
  },
);

/** Breadth first, over boards whose other tiles all look alike. */
function naiveFewest(phase, start) {
  const keyOf = ({ tiles }) => tiles.map((tile) => (tile && phase.zones[tile - 1] < 0 ? '.' : tile)).join();
  const seen = new Set([keyOf(start)]);
  for (let depth = 0, level = [start]; ; depth++) {
    if (level.some((board) => isPhaseDone(phase, board))) return depth;
    level = level
      .flatMap((board) =>
        DIRECTIONS.filter(
          (move) => reach(board, move) > 0 && phase.zonesBefore[board.gap + gapStep(board, move)] < 0,
        ).map((move) => applyMoves(board, [move])),
      )
      .filter((board) => !seen.has(keyOf(board)) && seen.add(keyOf(board)));
  }
}

test.each([
  ['3x4', 'row-2'],
  ['4x3', 'column-2'],
  ['3x3', 'last-rows'],
])('the fewest moves for %s %s agree with a plain search', (written, id) => {
  const size = parseSize(written);
  const phase = findPhase(size, id);
  const [prove, random] = [phaseProver(size, phase), seededRandom(id)];
  for (let count = 0; count < 8; count++) {
    const board = dealDrill(size, phase, random);
    expect(prove(board), formatBoard(board)).toBe(naiveFewest(phase, board));
  }
});

test('the last corner of 4×4 takes what the solver needs for that 3×3, and large phases are not tried', () => {
  const size = parseSize('4');
  const prove = phaseProver(size, findPhase(size, 'last-corner'));
  for (const small of ['8 6 7/2 5 4/3 0 1', '4 1 3/7 2 5/0 8 6'].map(parseBoard)) {
    const inLarge = (tile) => tile && tile + 5 + Math.floor((tile - 1) / 3);
    const rows = [0, 1, 2].map((row) =>
      [row * 4 + 5, ...small.tiles.slice(row * 3, row * 3 + 3).map(inLarge)].join(' '),
    );
    expect(prove(parseBoard(['1 2 3 4', ...rows].join('/')))).toBe(exactDistance(small));
  }
  expect(plansOf(size).flat().every(canProve)).toBe(true);
  expect(idsOf(plansOf(parseSize('6')).flat().filter(canProve))).toBe('fringe-3 last-corner');
});

test('the costliest phase weighs lost time and spare moves, within one way', () => {
  const [rows, fringe] = plansOf(parseSize('4'));
  const solveOf = (plan, times, fewest = []) =>
    plan.map((phase, index) => ({ phase, timeMs: times[index], moves: 20, pausedMs: 0, fewest: fewest[index] }));
  const adviceOn = (fewest) => {
    const solves = [
      solveOf(fringe, [1, 1]),
      ...[1000, 1400, 1500, 1600].map((ms) => solveOf(rows, [2000, ms, 900], fewest)),
    ];
    expect(bestSolves(solves, solves[1])).toEqual([]);
    solves.push(solves[1]);
    return costliestPhase(meanSplits(byUsualWay(solves)), meanSplits(bestSolves(solves, solves[1])));
  };
  expect(adviceOn([18, 20, 20])).toEqual({ phase: rows[1], slowerMs: 300, spareMoves: 0 });
  expect(adviceOn([16, 20, 20])).toEqual({ phase: rows[0], slowerMs: 0, spareMoves: 4 });
  expect(adviceOn([1, 20])).toMatchObject({ phase: rows[1] });
});

test('a ghost has come as far as its solve had, over all its boards', () => {
  const [start, moves] = [parseBoard('0 1/3 2'), parseMoves('LU')];
  const recordings = [
    { start, moves, times: [0, 100] },
    { start, moves, times: [250, 300] },
  ];
  expect(ghostOf(recordings, 4)).toEqual([0.25, 0.5, 0.5, 0.5, 1]);
});
