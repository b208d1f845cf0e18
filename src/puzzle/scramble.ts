import { type Board, makeBoard, solvedBoard, swapCells } from './board.ts';
import { isSolvable } from './parity.ts';
import { type Random, randomBelow } from './random.ts';
import type { Size } from './size.ts';

function shuffled(size: Size, random: Random): Board {
  const tiles = [...solvedBoard(size).tiles];
  for (let last = tiles.length - 1; last > 0; last--) {
    const pick = randomBelow(random, last + 1);
    [tiles[last], tiles[pick]] = [tiles[pick]!, tiles[last]!];
  }
  return makeBoard(size, tiles);
}

/** Swapping the first two tiles pairs each unsolvable board with one solvable board, so the draw stays uniform. */
function repairParity(board: Board, goal: Board): Board {
  if (isSolvable(board) === isSolvable(goal)) return board;
  const [first, second] = [0, 1, 2].filter((cell) => cell !== board.gap);
  return swapCells(board, first!, second!);
}

/** Draws uniformly among the boards that can reach the goal, leaving out the goal itself. */
export function scramble(size: Size, random: Random, goal = solvedBoard(size)): Board {
  // A bound turns a stuck generator into an error instead of a hang.
  for (let draw = 0; draw < 1000; draw++) {
    const board = repairParity(shuffled(size, random), goal);
    if (board.tiles.some((tile, cell) => tile !== goal.tiles[cell])) return board;
  }
  throw new RangeError('The random source keeps producing the solved board.');
}
