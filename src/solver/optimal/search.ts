import { type Board, cellDistance, type Direction, manhattanDistance } from '../../puzzle/index.ts';
import { directionsOf, neighbourTable, OFF_BOARD } from '../grid.ts';
import type { Work } from '../work.ts';

/** Iterative-deepening A* on the Manhattan distance. */
export function* shortestWithin(
  board: Board,
  maxMoves: number,
  tally: { nodes: number },
): Work<Direction[] | undefined> {
  const neighbours = neighbourTable(board);
  const tiles = [...board.tiles];
  const steps: number[] = [];
  function* descend(gap: number, estimate: number, left: number): Work<boolean> {
    if (estimate === 0) return true;
    for (let step = 0; step < 4; step++) {
      const from = neighbours[gap * 4 + step]!;
      if (from === OFF_BOARD || steps.at(-1) === 3 - step) continue;
      if (++tally.nodes % 4096 === 0) yield;
      const tile = tiles[from]!;
      const next = estimate + cellDistance(board, gap, tile - 1) - cellDistance(board, from, tile - 1);
      if (next >= left) continue;
      tiles[gap] = tile;
      steps.push(step);
      if (yield* descend(from, next, left - 1)) return true;
      steps.pop();
      tiles[from] = tile;
    }
    return false;
  }
  const least = manhattanDistance(board);
  for (let bound = least; bound <= maxMoves; bound += 2) {
    if (yield* descend(board.gap, least, bound)) return directionsOf(steps);
  }
  return undefined;
}
