import { type Board, cellDistance, type Direction, rowOf } from '../../puzzle/index.ts';
import { gapHomeOf } from '../aim.ts';
import { directionsOf, mirrorBoard, mirrorCell } from '../grid.ts';
import type { Proof } from '../types.ts';
import type { ColourTables } from './colour-tables.ts';
import { LineSearch } from './line-search.ts';

/** Iterative-deepening A* for the fewest slides. Each length is tried with a last slide along a row, and a column. */
export class SlideSearch implements Proof {
  bound: number;
  solution: Direction[] | undefined;
  private readonly board: Board;
  /** The search of the board, and that of its mirror image. */
  private readonly searches: LineSearch[];
  /** Those that have yet to rule out this bound. */
  private waiting: LineSearch[] = [];

  constructor(endings: readonly ColourTables[], aimed: Board, atLeast: number) {
    this.board = aimed;
    this.searches = [aimed, mirrorBoard(aimed)].map(
      (board, axis) => new LineSearch(endings[axis] ?? endings[0]!, board),
    );
    const isSolved = aimed.tiles.every((tile, cell) => tile === 0 || tile === cell + 1);
    this.solution = isSolved ? [] : undefined;
    this.bound = isSolved ? 0 : Math.max(atLeast, Math.min(...this.searches.map(({ estimate }) => estimate)));
  }

  get nodes(): number {
    return this.searches[0]!.nodes + this.searches[1]!.nodes;
  }

  advance(nodeCount: number): void {
    if (this.solution) return;
    if (this.waiting.length === 0) {
      this.waiting = this.searches.toSorted((a, b) => a.remoteness(this.bound) - b.remoteness(this.bound));
      this.waiting[0]!.begin(this.bound);
    }
    const search = this.waiting[0]!;
    for (const stop = search.nodes + nodeCount; search.nodes < stop && !search.isExhausted && !search.hasArrived; ) {
      search.step();
    }
    if (search.hasArrived) this.solution = this.movesOf(search);
    else if (!search.isExhausted) return;
    search.end();
    this.waiting.shift();
    if (this.solution) return;
    if (this.waiting.length === 0) this.bound++;
    else this.waiting[0]!.begin(this.bound);
  }

  private movesOf(search: LineSearch): Direction[] {
    const { board } = this;
    const mirrored = { width: board.height, height: board.width };
    const gaps = search.gaps().map((cell) => (search === this.searches[0] ? cell : mirrorCell(mirrored, cell)));
    const steps = gaps.flatMap((from, at) => {
      const to = gaps[at + 1] ?? gapHomeOf(board);
      const [back, on] = rowOf(board, from) === rowOf(board, to) ? [1, 2] : [0, 3];
      return new Array<number>(cellDistance(board, from, to)).fill(to < from ? back : on);
    });
    return directionsOf(steps);
  }
}
