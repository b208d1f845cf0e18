// Two solves of different boards are compared by the share of the tiles' distance from home that each has closed.
import type { Recording } from '../../game/index.ts';
import { type Board, cellDistance, gapStep, manhattanDistance } from '../../puzzle/index.ts';

export const totalDistance = (boards: readonly Board[]): number =>
  boards.reduce((sum, board) => sum + manhattanDistance(board), 0);

/** The greatest share closed by each of `steps` + 1 even moments, from the start of a solve to its end. */
export function ghostOf(recordings: readonly Recording[], steps: number): number[] {
  const whole = totalDistance(recordings.map(({ start }) => start));
  const wholeMs = recordings.reduce((sum, { times }) => sum + times.at(-1)!, 0);
  const shares = new Array<number>(steps + 1).fill(0);
  let closed = 0;
  let earlierMs = 0;
  for (const { start, moves, times } of recordings) {
    const tiles = [...start.tiles];
    let { gap } = start;
    moves.forEach((direction, index) => {
      const from = gap + gapStep(start, direction);
      const tile = tiles[from]!;
      closed += cellDistance(start, from, tile - 1) - cellDistance(start, gap, tile - 1);
      [tiles[gap], gap] = [tile, from];
      const step = Math.ceil((steps * (earlierMs + times[index]!)) / (wholeMs || 1));
      shares[step] = Math.max(shares[step]!, closed / whole);
    });
    earlierMs += times.at(-1)!;
  }
  for (let step = 1; step <= steps; step++) shares[step] = Math.max(shares[step]!, shares[step - 1]!);
  return shares;
}
