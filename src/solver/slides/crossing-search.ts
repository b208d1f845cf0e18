import { type Board, columnOf, type Direction, rowOf } from '../../puzzle/index.ts';
import { directionsOf, neighbourTable, OFF_BOARD } from '../grid.ts';
import type { Proof } from '../types.ts';
import type { Work } from '../work.ts';

/** The gap's two steps along each axis: up and down, then left and right. */
const STEPS = [
  [0, 3],
  [1, 2],
] as const;
type Axis = 0 | 1;

/**
 * Iterative-deepening A* for the fewest slides, with no tables. A slide takes at most one tile over the border between
 * two rows or two columns, and slides along the two axes take turns. That proves boards a few slides from solved.
 */
export class CrossingSearch implements Proof {
  nodes = 0;
  bound: number;
  solution: Direction[] | undefined;
  private readonly tiles: Int16Array;
  private readonly neighbours: Int16Array;
  /** Each cell's row, and each cell's column. */
  private readonly lines: readonly [Int16Array, Int16Array];
  /** For each axis, how many tiles must still cross the border after each line. */
  private readonly crossings: readonly [Int16Array, Int16Array];
  private readonly path: number[] = [];
  private readonly work: Work;
  private gap: number;
  private stop = 0;

  constructor(aimed: Board, atLeast = 0) {
    this.tiles = Int16Array.from(aimed.tiles);
    this.gap = aimed.gap;
    this.neighbours = neighbourTable(aimed);
    this.lines = [this.tiles.map((_, cell) => rowOf(aimed, cell)), this.tiles.map((_, cell) => columnOf(aimed, cell))];
    this.crossings = [new Int16Array(aimed.height), new Int16Array(aimed.width)];
    this.lines.forEach((lines, axis) => {
      aimed.tiles.forEach((tile, cell) => {
        if (tile === 0) return;
        const [here, home] = [lines[cell]!, lines[tile - 1]!];
        for (let line = Math.min(here, home); line < Math.max(here, home); line++) this.crossings[axis]![line]!++;
      });
    });
    const estimate = Math.min(this.estimate(0), this.estimate(1));
    this.bound = estimate && Math.max(estimate, atLeast);
    this.solution = estimate === 0 ? [] : undefined;
    this.work = this.deepen();
  }

  advance(nodeCount: number): void {
    this.stop = this.nodes + nodeCount;
    if (!this.solution) this.work.next();
  }

  private *deepen(): Work {
    while (!(yield* this.search(0, this.bound)) && !(yield* this.search(1, this.bound))) {
      this.bound++;
      yield;
    }
    this.solution = directionsOf(this.path);
  }

  /** The fewest slides that could do, if the next is along this axis. */
  private estimate(axis: Axis): number {
    const most = (crossings: Int16Array): number => crossings.reduce((a, b) => Math.max(a, b));
    return Math.max(2 * most(this.crossings[axis]) - 1, 2 * most(this.crossings[1 - axis]!));
  }

  private *search(axis: Axis, left: number): Work<boolean> {
    const other = (1 - axis) as Axis;
    for (const step of STEPS[axis]) {
      let count = 0;
      for (; this.neighbours[this.gap * 4 + step] !== OFF_BOARD; count++) {
        this.move(axis, step);
        this.path.push(step);
        if (++this.nodes >= this.stop) yield;
        const estimate = this.estimate(other);
        if (estimate === 0 || (estimate < left && (yield* this.search(other, left - 1)))) return true;
      }
      for (; count > 0; count--) this.move(axis, 3 - this.path.pop()!);
    }
    return false;
  }

  private move(axis: Axis, step: number): void {
    const { tiles, gap } = this;
    const lines = this.lines[axis];
    const from = this.neighbours[gap * 4 + step]!;
    const home = lines[tiles[from]! - 1]!;
    const change = Math.abs(lines[gap]! - home) - Math.abs(lines[from]! - home);
    this.crossings[axis][Math.min(lines[from]!, lines[gap]!)]! += change;
    tiles[gap] = tiles[from]!;
    tiles[from] = 0;
    this.gap = from;
  }
}
