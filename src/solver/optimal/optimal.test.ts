import { describe, expect, test } from 'vitest';
import { boardsByDistance, finish, finishWork, sampleOf, solves, testHost } from '../../../test/support/solver.ts';
import {
  applyMoves,
  cellCount,
  manhattanDistance,
  parseBoard,
  parseSize,
  scramble,
  seededRandom,
} from '../../puzzle/index.ts';
import { createSolver, exactDistance, quickSolution } from '../index.ts';
import { planFor } from '../plans.ts';
import { ChoosingSearch } from './choosing-search.ts';
import { ConflictSearch } from './conflict-search.ts';
import { partitionsOf, usualPair } from './partitions.ts';
import { TableSearch } from './table-search.ts';
import { buildTables, openTables } from './tables.ts';
import { viewOf } from './view.ts';
import { listZones } from './zones.ts';

const solver = createSolver(testHost);

function scrambles(size, count) {
  const random = seededRandom(size);
  return Array.from({ length: count }, () => scramble(parseSize(size), random));
}

function tablesFor(name, patterns) {
  const size = parseSize(name);
  const plan = { ...size, name, gapHome: cellCount(size) - 1, patterns, pathCount: 20_000 };
  return openTables(
    plan,
    finishWork(
      buildTables(
        plan,
        (length) => new ArrayBuffer(length),
        () => {},
      ),
    ),
  );
}

describe('pattern tables', () => {
  test('a pattern of all eight tiles, as large as any in use, holds the exact distances of 3x3', () => {
    const tables = tablesFor('3x3', [[1, 2, 3, 4, 5, 6, 7, 8]]);
    for (const board of scrambles('3x3', 2000)) {
      expect(usualPair(tables).map((partition) => viewOf(tables, partition, board).distance)).toEqual([
        exactDistance(board),
        exactDistance(board),
      ]);
    }
  });

  test.each([
    [
      '3x3',
      [
        [1, 2, 3],
        [4, 7],
        [5, 6, 8],
      ],
    ],
    [
      '2x4',
      [
        [1, 2],
        [3, 4, 5, 6, 7],
      ],
    ],
  ])('the search agrees with the complete table of %s', { tags: 'slow' }, (size, patterns) => {
    const tables = tablesFor(size, patterns);
    for (const board of scrambles(size, 2000)) {
      const search = new TableSearch(tables, board, 0);
      expect(search.bound).toBeGreaterThanOrEqual(manhattanDistance(board));
      const moves = finish(search);
      expect([moves.length, solves(board, moves)]).toEqual([exactDistance(board), true]);
    }
  });
});

describe('partitions made by flipping and turning patterns', () => {
  test('any two of them prove the exact distances of 3x3', () => {
    const tables = tablesFor('3x3', [
      [1, 2],
      [3, 6],
      [4, 5],
      [7, 8],
      [1, 2, 4],
      [5, 6, 8],
      [1, 2, 3],
    ]);
    const partitions = partitionsOf(tables);
    const random = seededRandom('pairs');
    const any = () => partitions[Math.floor(random() * partitions.length)];
    expect(partitions.length).toBe(8);
    for (const board of scrambles('3x3', 1000)) {
      const moves = finish(new TableSearch(tables, board, 0, [any(), any()]));
      expect([moves.length, solves(board, moves)]).toEqual([exactDistance(board), true]);
    }
  });

  test('a long proof changes to a pair that suits its board, and needs fewer nodes for the same length', () => {
    const tables = tablesFor('4x4', [
      [1, 2, 3, 4],
      [5, 6, 9, 13],
      [7, 8, 11, 12],
      [10, 14, 15],
      [1, 2, 5, 6],
      [2, 3, 6, 7],
      [11, 12, 15],
    ]);
    const board = parseBoard('13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2');
    const [usual, choosing] = [new TableSearch(tables, board, 0), new ChoosingSearch(tables, board, 0)];
    expect([finish(usual).length, finish(choosing).length, choosing.bound]).toEqual([57, 57, 57]);
    expect(solves(board, choosing.solution)).toBe(true);
    expect(choosing.nodes).toBeLessThan(usual.nodes);
  });
});

test('no placing of the large 4x4 tables makes a pair of words a NaN', () => {
  const [, second] = planFor(parseSize('4x4'), {}, { tables: 'large' }).patterns;
  expect((listZones(parseSize('4x4'), second.length).length / 2) * 2 ** 16).toBeLessThan(0x7ff00000);
});

describe('boards of over 16 cells, on small patterns', () => {
  // Four patterns cannot hold all the tiles of 5x5 in a quick test. This board's 17 are as wide in every field.
  const patterns = [
    [1, 2, 3, 4],
    [5, 6, 8, 9],
    [7, 10, 11, 13],
    [12, 14, 15, 16, 17],
  ];
  const tables = tablesFor('3x6', patterns);
  const boards = scrambles('3x6', 12).map((board) => applyMoves(board, quickSolution(board).slice(0, -44)));

  test('the search agrees with the one that has no tables', () => {
    for (const board of boards) {
      const moves = finish(new TableSearch(tables, board, 0));
      expect([moves.length, solves(board, moves)]).toEqual([finish(new ConflictSearch(board)).length, true]);
    }
  });

  test('a board five wide, where a tile passes four others, gets the lengths of its mirror image', () => {
    const wide = tablesFor('5x2', [
      [1, 2, 3, 4, 5, 6],
      [7, 8, 9],
    ]);
    const narrow = tablesFor('2x5', [
      [1, 2, 3, 4],
      [5, 6, 7, 8, 9],
    ]);
    for (const board of scrambles('5x2', 100)) {
      const moves = finish(new TableSearch(wide, board, 0));
      expect([moves.length, solves(board, moves)]).toEqual([finish(new TableSearch(narrow, board, 0)).length, true]);
    }
  });
});

describe('proofs', () => {
  test.each(['2x5', '5x2', '2x6', '6x2', '3x4', '4x3', '4x4'])(
    '%s agrees with exhaustive search',
    { tags: 'slow' },
    async (size) => {
      const exact = await solver.prepare(parseSize(size));
      const near = boardsByDistance(parseSize(size), 13);
      for (const { board, distance } of sampleOf(near, 500)) {
        const moves = finish(exact.prove(board));
        expect([moves.length, solves(board, moves)]).toEqual([distance, true]);
      }
    },
  );

  test.each(['2x5', '5x2', '3x4', '4x3'])(
    '%s scrambles agree with the search that has no tables',
    { tags: 'slow' },
    async (size) => {
      for (const board of scrambles(size, 8)) {
        const { moves, optimal } = await solver.solve(board);
        expect([moves.length, optimal]).toEqual([finish(new ConflictSearch(board)).length, true]);
        expect(solves(board, moves)).toBe(true);
      }
    },
  );

  test('2x6 scrambles get the same lengths from another split of the tiles', async () => {
    const other = tablesFor('2x6', [
      [1, 2, 3, 4],
      [5, 6, 7, 8, 9, 10, 11],
    ]);
    for (const board of scrambles('6x2', 50)) {
      const { moves } = await solver.solve(board);
      expect([moves.length, solves(board, moves)]).toEqual([finish(new TableSearch(other, board, 0)).length, true]);
    }
  });

  test('4x4 scrambles agree with the search that has no tables', async () => {
    const exact = await solver.prepare(parseSize('4x4'));
    const solved = scrambles('4x4', 30).map((board) => ({ board, moves: finish(exact.prove(board)) }));
    expect(solved.every(({ board, moves }) => solves(board, moves))).toBe(true);
    for (const { board, moves } of solved.toSorted((a, b) => a.moves.length - b.moves.length).slice(0, 4)) {
      expect(finish(new ConflictSearch(board))).toHaveLength(moves.length);
    }
  });

  test('the search that has no tables agrees with the complete table of 3x3', () => {
    for (const board of scrambles('3x3', 300)) {
      const moves = finish(new ConflictSearch(board));
      expect([moves.length, solves(board, moves)]).toEqual([exactDistance(board), true]);
    }
  });

  test('proofs of different sizes can take turns', async () => {
    const boards = [...scrambles('4x4', 2), ...scrambles('4x3', 1), ...scrambles('2x6', 1)];
    const begin = () => Promise.all(boards.map(async (board) => (await solver.prepare(board)).prove(board)));
    const alone = (await begin()).map(finish);
    const proofs = await begin();
    while (proofs.some((proof) => !proof.solution)) for (const proof of proofs) proof.advance(200);
    expect(proofs.map((proof) => proof.solution)).toEqual(alone);
  });

  test('searches that share a board leave no batch out, and repeat few', async () => {
    const tables = tablesFor('4x4', [
      [1, 2, 3, 4],
      [5, 6, 9, 13],
      [7, 8, 11, 12],
      [10, 14, 15],
    ]);
    const board = parseBoard('13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2');
    const nodesToRuleOut = (length, searches) => {
      const isBusy = ({ bound }) => bound <= length;
      while (searches.some(isBusy)) for (const search of searches.filter(isBusy)) search.advance(5000);
      return searches.map(({ nodes }) => nodes);
    };
    let [tickets, ownTickets] = [0, 0];
    const shareOf = (takeTicket) => new TableSearch(tables, board, 0, usualPair(tables), takeTicket);
    const [alone] = nodesToRuleOut(53, [shareOf(() => ownTickets++)]);
    const [common] = nodesToRuleOut(53, [shareOf(() => Infinity)]);
    const shares = nodesToRuleOut(
      53,
      [1, 2, 3].map(() => shareOf(() => tickets++)),
    );
    expect(shares.reduce((sum, nodes) => sum + nodes - common, common)).toBe(alone);
    expect(Math.max(...shares)).toBeLessThan(0.75 * alone);
  });

  test('a known lower bound skips rounds, and is rounded up to the right parity', async () => {
    const [board] = scrambles('4x4', 1);
    const exact = await solver.prepare(board);
    const plain = exact.prove(board);
    const { length } = finish(plain);
    const informed = exact.prove(board, length - 1);
    expect(informed.bound).toBe(length);
    expect(finish(informed)).toHaveLength(length);
    expect(informed.nodes).toBeLessThan(plain.nodes);
  });

  test('other sizes and unsolvable boards are refused', async () => {
    const exact = await solver.prepare(parseSize('3x4'));
    expect(() => exact.prove(scrambles('4x3', 1)[0])).toThrow('These tables are for 3x4, but the board is 4x3.');
    expect(() => exact.prove(parseBoard('2 1 3/4 5 6/7 8 9/10 11 0'))).toThrow(/unsolvable/);
  });
});
