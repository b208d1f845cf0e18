import type { Board, Direction } from '../../puzzle/index.ts';
import { gapHomeOf } from '../aim.ts';
import { directionsOf, mirrorBoard, mirrorStep } from '../grid.ts';
import { firstBound } from '../metric.ts';
import type { Proof } from '../types.ts';
import {
  addSlack,
  listChildren,
  MOST_IN_A_BATCH,
  NODE_WORDS,
  nodeStack,
  parentOf,
  rootNode,
  slackOf,
  sortNodes,
  stackChildren,
  stepTo,
  useTables,
} from './expand.ts';
import { type Pair, usualPair } from './partitions.ts';
import type { Tables } from './tables.ts';
import { type View, viewOf } from './view.ts';

/** Near the root, small batches are sorted, likeliest first. That shortens the round that finds a solution. */
const SORTED_BATCH = 256;
const SORT_WITH_MOVES_LEFT = 36;
/** The search is shared out this many depths below the first that fills more than a batch. */
const DEPTHS_IN_COMMON = 9;
/** A path that has only this share of the bound left looks ahead. It was tuned on seeded random boards. */
const LOOK_AHEAD_SHARE = 0.45;
const ROOT = 0;

/** The children of one batch. Those from `next` up to `end` are still to be expanded. */
interface Level {
  next: number;
  readonly end: number;
  /** Whether they have been given two moves more than the bound. */
  readonly looksAhead: boolean;
}

/** The search whose nodes are on the one stack. */
let resident: TableSearch | undefined;

/**
 * Iterative-deepening A* on pattern tables. It goes depth first, but by batches of nodes instead of single ones.
 *
 * The few paths that get near the goal within the bound are given two moves more. That mostly finds a solution in the
 * round before its own, which would cost several times as much as all the others together.
 *
 * Several searches can share one board. They all meet the same batches at one depth, in the same order, and each
 * expands only those whose numbers `takeTicket` gives it. Then only the lowest of their bounds is proven.
 */
export class TableSearch implements Proof {
  nodes = 0;
  bound: number;
  solution: Direction[] | undefined;
  private readonly tables: Tables;
  private readonly isMirrored: boolean;
  private readonly gap: number;
  private readonly pair: Pair;
  private readonly views: readonly View[];
  private readonly takeTicket: (() => number) | undefined;
  private readonly levels: Level[] = [];
  /** A solution two moves longer than the bound. */
  private runnerUp: Direction[] | undefined;
  /** This search's nodes, while another has the stack. */
  private parked = new Int32Array(0);
  private sharedDepth = Infinity;
  private sharedBatches = 0;
  private ticket = -1;

  constructor(tables: Tables, aimed: Board, atLeast: number, pair = usualPair(tables), takeTicket?: () => number) {
    this.tables = tables;
    this.takeTicket = takeTicket;
    this.pair = pair;
    this.isMirrored = aimed.width !== tables.plan.width || gapHomeOf(aimed) !== tables.plan.gapHome;
    const upright = this.isMirrored ? mirrorBoard(aimed) : aimed;
    this.gap = upright.gap;
    this.views = this.pair.map((partition) => viewOf(tables, partition, upright));
    this.bound = firstBound(Math.max(...this.views.map(({ distance }) => distance)), atLeast);
    this.solution = this.bound === 0 ? [] : undefined;
  }

  advance(nodeCount: number): void {
    this.takeStack();
    const { levels } = this;
    if (levels.length === 0) {
      nodeStack.set(rootNode(this.tables, this.gap, this.views, this.bound));
      levels.push({ next: ROOT, end: NODE_WORDS, looksAhead: false });
      this.sharedDepth = Infinity;
    }
    for (const stop = this.nodes + nodeCount; this.nodes < stop && !this.solution; ) {
      const level = levels[levels.length - 1]!;
      if (level.next < level.end) this.expandBatch(level);
      else if (levels.pop() && levels.length === 0) {
        // Every solution of a board has the same parity.
        this.bound += 2;
        this.solution = this.runnerUp;
        return;
      }
    }
  }

  private takeStack(): void {
    if (resident === this) return;
    if (resident && !resident.solution) resident.parked = nodeStack.slice(0, resident.levels.at(-1)?.end ?? 0);
    resident = this;
    nodeStack.set(this.parked);
    useTables(this.tables, this.pair);
  }

  private isOwnBatch(): boolean {
    if (this.ticket < this.sharedBatches) this.ticket = this.takeTicket!();
    return this.ticket === this.sharedBatches++;
  }

  private expandBatch(level: Level): void {
    const { next, end } = level;
    const depth = this.levels.length;
    const left = this.bound - depth;
    const sorts = left > SORT_WITH_MOVES_LEFT;
    // Even shares, so that no batch is a small remainder.
    const waiting = (end - next) / NODE_WORDS;
    level.next += Math.ceil(waiting / Math.ceil(waiting / (sorts ? SORTED_BATCH : MOST_IN_A_BATCH))) * NODE_WORDS;
    if (this.takeTicket && waiting > SORTED_BATCH)
      this.sharedDepth = Math.min(this.sharedDepth, depth + DEPTHS_IN_COMMON);
    if (depth === this.sharedDepth && !this.isOwnBatch()) return;
    const listed = listChildren(next, level.next);
    const top = stackChildren(listed, end);
    this.nodes += listed;
    if (top === end) return;
    if (left < -1) {
      this.runnerUp ??= this.movesTo(end);
      return;
    }
    // At the goal, a node that looks ahead has those two moves to spare in each view.
    for (let node = end; left === 0 && node < top; node += NODE_WORDS) {
      if (slackOf(node) === (level.looksAhead ? 2 : 0)) this.solution = this.movesTo(node);
    }
    // Above the shared depth, all the searches of a board must see the same tree.
    const startsLooking =
      left === Math.floor(this.bound * LOOK_AHEAD_SHARE) &&
      !this.runnerUp &&
      (!this.takeTicket || depth >= this.sharedDepth);
    if (startsLooking) addSlack(end, top);
    if (sorts && top - end > SORTED_BATCH * NODE_WORDS) sortNodes(end, top);
    this.levels.push({ next: end, end: top, looksAhead: level.looksAhead || startsLooking });
  }

  private movesTo(goal: number): Direction[] {
    const steps: number[] = [];
    for (let node = goal; node !== ROOT; node = parentOf(node)) steps.push(stepTo(node));
    steps.reverse();
    return directionsOf(this.isMirrored ? steps.map(mirrorStep) : steps);
  }
}
