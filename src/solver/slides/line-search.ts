// One round of the search for the fewest slides. Like the search for moves, it goes depth first by batches, in loops
// with no branch that depends on a table.
//
// For each view a node holds its code, and its slack: half of what the crossings left exceed the table's distance by.
// A negative slack ends the path.
import { type Board, cellCount, columnOf, rowOf, type Size } from '../../puzzle/index.ts';
import { mirrorCell } from '../grid.ts';
import { before, crossCode, firstLine } from './codes.ts';
import type { ColourTables } from './colour-tables.ts';
import { cellInView, type Sighting, sight, type View } from './views.ts';

const BATCH = 128;
/** Nearer the goal than this, sorting costs more than it saves. */
const SORT_WITH_CROSSINGS_LEFT = 21;

/** The children of one batch. */
class Level {
  /** At `(view * capacity + node) * 2`: the code, then the slack. */
  readonly views: Int32Array;
  /** `parent << 6 | parent's line << 3 | own line`. The two lines cross at the gap. */
  readonly links: Int32Array;
  /** The nodes that are within reach of the goal. Those from `next` up to `end` are still to be expanded. */
  readonly open: Int32Array;
  next = 0;
  end = 0;

  constructor(capacity: number, viewCount: number) {
    this.views = new Int32Array(capacity * viewCount * 2);
    this.links = new Int32Array(capacity);
    this.open = new Int32Array(capacity);
  }
}

/** The working arrays of a round. Making them takes longer than a short round does, so a later round uses them again. */
class Space {
  readonly levels: Level[] = [];
  readonly addresses: Int32Array;
  readonly numbers: Int32Array;
  /** At `flipped << 9 | axis << 8 | (link & 63) << 2`: the gap's `before` along each axis, and the child's line. */
  readonly arcs = new Int32Array(1 << 10);

  constructor(size: Size, capacity: number) {
    this.addresses = new Int32Array(capacity);
    this.numbers = new Int32Array(capacity);
    for (const flipped of [0, 1]) {
      for (let cell = 0; cell < cellCount(size); cell++) {
        const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
        const seen = cellInView(size, flipped === 1, cell);
        const masks = [before(seen), before(mirrorCell(size, seen))];
        const columnLine = firstLine(size, 1) + columnOf(size, seen);
        this.arcs.set([...masks, columnLine], (flipped << 9) | (row << 5) | (column << 2));
        this.arcs.set([...masks.toReversed(), row], (flipped << 9) | 256 | (column << 5) | (row << 2));
      }
    }
  }
}

const spareSpaces = new WeakMap<ColourTables, Space>();

/** Looks for solutions of an aimed board that end with a slide along a row. */
export class LineSearch {
  nodes = 0;
  private readonly tables: ColourTables;
  private readonly board: Board;
  private readonly views: readonly View[];
  private readonly capacity: number;
  private space!: Space;
  /** For a first slide along each axis, each view's code and distance. */
  private readonly roots: Sighting[][];
  private depth = -1;
  private crossings = 0;

  constructor(tables: ColourTables, aimed: Board) {
    this.tables = tables;
    this.board = aimed;
    this.views = tables.views;
    this.capacity = BATCH * Math.max(aimed.width, aimed.height);
    this.roots = [0, 1].map((axis) => this.views.map((view) => sight(tables, view, aimed, axis)));
  }

  /** The fewest slides that the tables allow. */
  get estimate(): number {
    return 1 + Math.min(...this.roots.map((views) => Math.max(...views.map(({ distance }) => distance))));
  }

  /** The higher this is, the less likely is a solution with this many slides. */
  remoteness(slides: number): number {
    return this.roots[(slides - 1) & 1]!.reduce((sum, { distance }) => sum + distance, 0) / this.views.length;
  }

  get isExhausted(): boolean {
    return this.depth < 0;
  }

  get hasArrived(): boolean {
    return this.depth === this.crossings;
  }

  begin(slides: number): void {
    this.space = spareSpaces.get(this.tables) ?? new Space(this.board, this.capacity);
    spareSpaces.delete(this.tables);
    this.crossings = slides - 1;
    const axis = this.crossings & 1;
    const roots = this.roots[axis]!;
    this.depth = roots.some(({ distance }) => distance > this.crossings) ? -1 : 0;
    const level = this.levelAt(0);
    roots.forEach(({ code, distance }, view) => {
      level.views.set([code, (this.crossings - distance) / 2], view * this.capacity * 2);
    });
    level.open[0] = 0;
    level.links[0] = this.gapLink(1 - axis, this.board.gap);
    [level.next, level.end] = [0, 1];
  }

  end(): void {
    spareSpaces.set(this.tables, this.space);
  }

  /** Expands one batch, or backs up a level. */
  step(): void {
    const { depth } = this;
    const level = this.space.levels[depth]!;
    if (level.next === level.end) {
      this.depth--;
      return;
    }
    const left = this.crossings - depth - 1;
    const children = this.levelAt(depth + 1);
    let count = this.listChildren(level, children, 1 - (left & 1));
    this.nodes += count;
    for (let view = 0; view < this.views.length; view++) {
      this.cross(view, level, children, count, 1 - (left & 1));
      count = this.sift(view, children, count, left);
    }
    if (count === 0) return;
    if (left > SORT_WITH_CROSSINGS_LEFT && count > BATCH) this.sort(children, count);
    children.next = 0;
    children.end = count;
    this.depth++;
  }

  /** Once it has arrived: the gap's cell before each slide. */
  gaps(): number[] {
    const cells: number[] = [];
    for (let depth = this.depth, node = this.space.levels[depth]!.open[0]!; depth >= 0; depth--) {
      const link = this.space.levels[depth]!.links[node]!;
      const [row, column] = (this.crossings - depth) & 1 ? [link >> 3, link] : [link, link >> 3];
      cells.unshift((row & 7) * this.board.width + (column & 7));
      node = link >> 6;
    }
    return cells;
  }

  private levelAt(depth: number): Level {
    this.space.levels[depth] ??= new Level(this.capacity, this.views.length);
    return this.space.levels[depth];
  }

  /** The link of a crossing at this cell, from a line along this axis. */
  private gapLink(axis: number, cell: number): number {
    const [row, column] = [rowOf(this.board, cell), columnOf(this.board, cell)];
    return axis === 0 ? (row << 3) | column : (column << 3) | row;
  }

  /** Takes a batch of parents, whose lines lie along `axis`, and lists every crossing but the one that led to each. */
  private listChildren(parents: Level, { links, open }: Level, axis: number): number {
    const places = axis === 0 ? this.board.width : this.board.height;
    const waiting = parents.end - parents.next;
    // Even shares, so that no batch is a small remainder.
    const end = parents.next + Math.ceil(waiting / Math.ceil(waiting / BATCH));
    let count = 0;
    for (let at = parents.next; at < end; at++) {
      const parent = parents.open[at]!;
      const link = parents.links[parent]!;
      const cameFrom = (link >> 3) & 7;
      for (let other = 1; other < places; other++) {
        open[count] = count;
        links[count++] = (parent << 6) | ((link & 7) << 3) | (other - ((other - cameFrom - 1) >>> 31));
      }
    }
    parents.next = end;
    return count;
  }

  /** Gives each open child its code and its parent's slack in one view, and fetches its word of the table. */
  private cross(view: number, parents: Level, { views, links, open }: Level, count: number, axis: number): void {
    const { arcs, addresses, numbers } = this.space;
    const { flips, halves } = this.tables;
    const { ranks, bits: lowBits } = halves;
    const { starts, words, bits, isFlipped } = this.views[view]!;
    const above = parents.views;
    const base = (view * this.capacity * 2) | 0;
    const arcBase = (isFlipped ? 512 : 0) | (axis << 8);
    const lowMask = (1 << lowBits) - 1;
    for (let at = 0; at < count; at++) {
      const child = open[at]!;
      const link = links[child]!;
      const arc = arcBase | ((link & 63) << 2);
      const from = (base + ((link >> 6) << 1)) | 0;
      const to = (base + (child << 1)) | 0;
      const code = crossCode(flips, axis, above[from]!, arcs[arc]!, arcs[arc | 1]!);
      const number = (starts[code >> lowBits]! + ranks[code & lowMask]!) | 0;
      views[to] = code;
      views[to | 1] = above[from | 1]!;
      numbers[at] = number;
      addresses[at] = Math.imul(arcs[arc | 2]!, words) + (number >> 5);
    }
    // This loop is bare so that many cache misses are under way at once.
    for (let at = 0; at < count; at++) addresses[at] = bits[addresses[at]!]!;
  }

  /** A child's distance is `left - 2 * slack`, so its bit tells whether it has kept its parent's slack or lost one. */
  private sift(view: number, { views, open }: Level, count: number, left: number): number {
    const { addresses, numbers } = this.space;
    const base = (view * this.capacity * 2 + 1) | 0;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const child = open[at]!;
      const to = (base + (child << 1)) | 0;
      const inherited = views[to]!;
      const slack = (inherited - ((inherited ^ (addresses[at]! >> numbers[at]!) ^ (left >> 1)) & 1)) | 0;
      views[to] = slack;
      open[kept] = child;
      kept = (kept + (~slack >>> 31)) | 0;
    }
    return kept;
  }

  /** Puts the nodes with the most slack first, which shortens the last round: the one that finds a solution. */
  private sort({ views, open }: Level, count: number): void {
    for (let at = 0; at < count; at++) {
      for (let slack = open[at]! * 2 + 1; slack < views.length; slack += this.capacity * 2) {
        open[at]! -= views[slack]! << 16;
      }
    }
    open.subarray(0, count).sort();
    for (let at = 0; at < count; at++) open[at]! &= 0xffff;
  }
}
