import { type Board, isSolved, makeBoard, solvedBoard, swapCells } from './board.ts';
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
function repairParity(board: Board): Board {
  if (isSolvable(board)) return board;
  const [first, second] = [0, 1, 2].filter((cell) => cell !== board.gap);
  return swapCells(board, first!, second!);
}

/** Draws uniformly among the solvable boards of a size, leaving out the solved one. */
export function scramble(size: Size, random: Random): Board {
  // A bound turns a stuck generator into an error instead of a hang.
  for (let draw = 0; draw < 1000; draw++) {
    const board = repairParity(shuffled(size, random));
    if (!isSolved(board)) return board;
  }
  throw new RangeError('The random source keeps producing the solved board.');
}
