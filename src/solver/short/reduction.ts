// Plain line-by-line reduction: long solutions, but at once and for every board. It is the floor under the searches.
import { type Board, cancelMoves, cellDistance, type Direction, requireSolvable } from '../../puzzle/index.ts';
import { directionsOf, neighbourTable, OFF_BOARD } from '../grid.ts';
import { type Line, peel } from './lines.ts';

/** A 2×3 window is the smallest in which any two tiles can reach any two cells. */
const WINDOW_CELLS = 6;

class Reduction {
  /** The gap's steps so far. */
  readonly steps: number[] = [];
  private readonly board: Board;
  private readonly tiles: number[];
  private readonly neighbours: Int16Array;
  private readonly locked: Uint8Array;
  private gap: number;

  constructor(board: Board) {
    this.board = board;
    this.tiles = [...board.tiles];
    this.gap = board.gap;
    this.neighbours = neighbourTable(board);
    this.locked = new Uint8Array(board.tiles.length);
  }

  /** Solves a line and locks it. The lines before it must have been given first. */
  placeLine({ cells, inwards }: Line): void {
    for (const cell of cells.slice(0, -2)) {
      this.bring(cell + 1, cell, [cell]);
      this.locked[cell] = 1;
    }
    const pair = cells.slice(-2);
    const [inner, outer] = pair as [number, number];
    if (pair.some((cell) => this.tiles[cell] !== cell + 1)) {
      // The last two go in together, once they and the gap are all inside the window at the line's end.
      const window = [0, 1, 2].flatMap((depth) => pair.map((cell) => cell + depth * inwards));
      this.bring(inner + 1, outer, [outer]);
      this.locked[outer] = 1;
      const second = this.bring(outer + 1, outer + inwards, window);
      this.walkGap(second, (cell) => window.includes(cell));
      this.arrange(window, pair);
    }
    for (const cell of pair) this.locked[cell] = 1;
  }

  /** Takes the shortest way to fill `homes` with their tiles, which must be inside the window with the gap. */
  arrange(window: readonly number[], homes: readonly number[]): void {
    const start = { gap: this.gap, places: homes.map((home) => this.tiles.indexOf(home + 1)), steps: [] as number[] };
    const keyOf = (gap: number, places: number[]): number =>
      places.reduce((key, cell) => key * WINDOW_CELLS + window.indexOf(cell), window.indexOf(gap));
    const reached = new Map([[keyOf(start.gap, start.places), start]]);
    for (const { gap, places, steps } of reached.values()) {
      if (places.every((cell, at) => cell === homes[at])) {
        for (const step of steps) this.step(step);
        return;
      }
      for (let step = 0; step < 4; step++) {
        const next = this.neighbours[gap * 4 + step]!;
        if (!window.includes(next)) continue;
        const moved = places.map((cell) => (cell === next ? gap : cell));
        const key = keyOf(next, moved);
        if (!reached.has(key)) reached.set(key, { gap: next, places: moved, steps: [...steps, step] });
      }
    }
  }

  private step(step: number): void {
    const from = this.neighbours[this.gap * 4 + step]!;
    this.tiles[this.gap] = this.tiles[from]!;
    this.tiles[from] = 0;
    this.gap = from;
    this.steps.push(step);
  }

  /** Moves a tile towards `target` until it is in one of the cells `enough`, and returns that cell. */
  private bring(tile: number, target: number, enough: readonly number[]): number {
    let place = this.tiles.indexOf(tile);
    while (!enough.includes(place)) {
      const from = place;
      const distance = cellDistance(this.board, from, target);
      this.walkGap(
        from,
        (cell) => cellDistance(this.board, cell, from) === 1 && cellDistance(this.board, cell, target) < distance,
      );
      place = this.gap;
      this.step(this.neighbours.indexOf(from, place * 4) - place * 4);
    }
    return place;
  }

  /** Takes the gap to the nearest wanted cell, round the locked cells and one more. */
  private walkGap(avoid: number, wanted: (cell: number) => boolean): void {
    const reachedBy = new Map([[this.gap, OFF_BOARD]]);
    for (const cell of reachedBy.keys()) {
      if (wanted(cell)) {
        const route: number[] = [];
        for (let at = cell; at !== this.gap; at = reachedBy.get(at)! >> 2) route.push(reachedBy.get(at)! & 3);
        for (const step of route.reverse()) this.step(step);
        return;
      }
      for (let edge = cell * 4; edge < cell * 4 + 4; edge++) {
        const next = this.neighbours[edge]!;
        if (next !== OFF_BOARD && next !== avoid && !this.locked[next] && !reachedBy.has(next)) {
          reachedBy.set(next, edge);
        }
      }
    }
  }
}

/** The steps that solve the top row of a board that is no wider than high, and at least three high. */
export function reduceTopRow(board: Board): number[] {
  const reduction = new Reduction(board);
  reduction.placeLine({ cells: Array.from({ length: board.width }, (_, cell) => cell), inwards: board.width });
  return reduction.steps;
}

export function reduceBoard(board: Board): number[] {
  const reduction = new Reduction(board);
  const { lines, rest } = peel(board, WINDOW_CELLS);
  for (const line of lines) reduction.placeLine(line);
  reduction.arrange(rest, rest.slice(0, -1));
  return reduction.steps;
}

/** A solution of any solvable board, within milliseconds. It is far from the shortest. */
export const quickSolution = (board: Board): Direction[] =>
  cancelMoves(directionsOf(reduceBoard(requireSolvable(board))));
