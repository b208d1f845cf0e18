import { type Board, homeOf } from './board.ts';
import { PuzzleError } from './errors.ts';
import { cellDistance } from './size.ts';

/** The fewest exchanges of two cells that sort the board, the gap counting as a tile. */
function swapsToSort(board: Board): number {
  const visited = new Uint8Array(board.tiles.length);
  let swaps = 0;
  for (let first = 0; first < visited.length; first++) {
    for (let cell = first; !visited[cell]; cell = homeOf(board, board.tiles[cell]!)) {
      visited[cell] = 1;
      if (cell !== first) swaps++;
    }
  }
  return swaps;
}

/** A move is one exchange and one step of the gap, so the two parities must agree, whatever the width. */
export function isSolvable(board: Board): boolean {
  return (swapsToSort(board) + cellDistance(board, board.gap, homeOf(board, 0))) % 2 === 0;
}

/** Swapping any two tiles mends an unsolvable board. This is the pair that brings it nearest to solved. */
export function mendingSwap(board: Board, home = (tile: number): number => tile - 1): [number, number] {
  const placed = board.tiles.map((tile, cell) => ({ tile, cell })).filter(({ tile }) => tile !== 0);
  const away = (tile: number, cell: number): number => cellDistance(board, cell, home(tile));
  let best: [number, number] = [1, 2];
  let bestGain = Number.NEGATIVE_INFINITY;
  for (const a of placed) {
    for (const b of placed) {
      const gain = away(a.tile, a.cell) + away(b.tile, b.cell) - away(a.tile, b.cell) - away(b.tile, a.cell);
      if (a.tile < b.tile && gain > bestGain) {
        best = [a.tile, b.tile];
        bestGain = gain;
      }
    }
  }
  return best;
}

/** Passes a solvable board through, and explains any other. */
export function requireSolvable(board: Board): Board {
  if (!isSolvable(board)) throw new PuzzleError({ code: 'unsolvable', swap: mendingSwap(board) });
  return board;
}
