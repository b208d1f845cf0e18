import { type Board, columnOf, type Direction, manhattanDistance, rowOf } from '../../puzzle/index.ts';
import { directionsOf, neighbourTable, OFF_BOARD } from '../grid.ts';
import { firstBound } from '../metric.ts';
import type { Proof } from '../types.ts';

const ROWS = 0;
const COLUMNS = 1;
type Axis = typeof ROWS | typeof COLUMNS;

/**
 * Iterative-deepening A* on the Manhattan distance and linear conflicts. It needs no tables, so it serves any size,
 * and it proves the boards that are not far from solved.
 */
export class ConflictSearch implements Proof {
  nodes = 0;
  bound: number;
  solution: Direction[] | undefined;
  private readonly board: Board;
  private readonly tiles: Int16Array;
  private readonly neighbours: Int16Array;
  /** Each cell's row, and each cell's column. */
  private readonly lines: readonly [Int16Array, Int16Array];
  private readonly runEnds: Int16Array;
  /** The steps taken, and the estimate before each. */
  private readonly path: number[] = [];
  private readonly estimates: number[] = [];
  private estimate: number;
  private gap: number;
  private nextStep = 0;

  constructor(board: Board, atLeast = 0) {
    this.board = board;
    this.tiles = Int16Array.from(board.tiles);
    this.gap = board.gap;
    this.neighbours = neighbourTable(board);
    this.lines = [this.tiles.map((_, cell) => rowOf(board, cell)), this.tiles.map((_, cell) => columnOf(board, cell))];
    this.runEnds = new Int16Array(Math.max(board.width, board.height));
    this.estimate = manhattanDistance(board);
    for (let row = 0; row < board.height; row++) this.estimate += this.detours(ROWS, row);
    for (let column = 0; column < board.width; column++) this.estimate += this.detours(COLUMNS, column);
    this.bound = firstBound(this.estimate, atLeast);
    this.solution = this.bound === 0 ? [] : undefined;
  }

  advance(nodeCount: number): void {
    const { path, neighbours } = this;
    for (const stop = this.nodes + nodeCount; this.nodes < stop && !this.solution; ) {
      const step = this.nextStep++;
      if (step < 4) {
        if (neighbours[this.gap * 4 + step] !== OFF_BOARD && path.at(-1) !== 3 - step) this.tryStep(step);
      } else if (path.length > 0) this.backUp();
      else {
        this.bound += 2;
        this.nextStep = 0;
        return;
      }
    }
  }

  private tryStep(step: number): void {
    const axis = step === 0 || step === 3 ? ROWS : COLUMNS;
    const lines = this.lines[axis];
    const from = this.neighbours[this.gap * 4 + step]!;
    const home = lines[this.tiles[from]! - 1]!;
    const before = Math.abs(lines[from]! - home);
    const after = Math.abs(lines[this.gap]! - home);
    const crossesHome = before === 0 || after === 0;
    this.nodes++;
    this.path.push(step);
    this.estimates.push(this.estimate);
    this.estimate += after - before - (crossesHome ? this.detours(axis, home) : 0);
    this.slide(step);
    if (crossesHome) this.estimate += this.detours(axis, home);
    this.nextStep = 0;
    if (this.path.length + this.estimate > this.bound) this.backUp();
    else if (this.estimate === 0) this.solution = directionsOf(this.path);
  }

  private backUp(): void {
    const step = this.path.pop()!;
    this.estimate = this.estimates.pop()!;
    this.slide(3 - step);
    this.nextStep = step + 1;
  }

  private slide(step: number): void {
    const from = this.neighbours[this.gap * 4 + step]!;
    this.tiles[this.gap] = this.tiles[from]!;
    this.tiles[from] = 0;
    this.gap = from;
  }

  /** Of the tiles in their home line, all but a longest rising run must leave it and come back: two moves each. */
  private detours(axis: Axis, line: number): number {
    const { tiles, runEnds } = this;
    const { width, height } = this.board;
    const lines = this.lines[axis];
    const stride = axis === ROWS ? 1 : width;
    const first = axis === ROWS ? line * width : line;
    const end = first + stride * (axis === ROWS ? width : height);
    let members = 0;
    let longest = 0;
    for (let cell = first; cell < end; cell += stride) {
      const tile = tiles[cell]!;
      if (tile === 0 || lines[tile - 1] !== line) continue;
      let length = longest;
      while (length > 0 && runEnds[length - 1]! > tile) length--;
      runEnds[length] = tile;
      if (length === longest) longest++;
      members++;
    }
    return 2 * (members - longest);
  }
}
