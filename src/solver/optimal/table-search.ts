import type { Board, Direction } from '../../puzzle/index.ts';
import { gapHomeOf } from '../aim.ts';
import { directionsOf, mirrorBoard, mirrorStep } from '../grid.ts';
import { firstBound } from '../metric.ts';
import type { Proof } from '../types.ts';
import {
  BATCH,
  listChildren,
  NODE_WORDS,
  nodeStack,
  parentOf,
  rootNode,
  slackOf,
  stackChildren,
  stepTo,
  useTables,
} from './expand.ts';
import type { Tables } from './tables.ts';
import { type View, viewsOf } from './view.ts';

/** Nearer the goal than this, sorting costs more than it saves. */
const SORT_WITH_MOVES_LEFT = 36;
/** The search is shared out this many depths below the first that fills more than a batch. */
const DEPTHS_IN_COMMON = 9;
const ROOT = 0;

/** The search whose nodes are on the one stack. */
let resident: TableSearch | undefined;

/** Puts the likeliest nodes first, which shortens the last round: the one that finds a solution. */
function sortNodes(first: number, end: number): void {
  const nodes = nodeStack.slice(first, end);
  const keys = new Int32Array((end - first) / NODE_WORDS);
  for (let at = 0; at < keys.length; at++) keys[at] = (-slackOf(first + at * NODE_WORDS) << 16) | (at * NODE_WORDS);
  keys.sort();
  for (let at = 0, to = first; at < keys.length; at++) {
    for (let word = keys[at]! & 0xffff, stop = word + NODE_WORDS; word < stop; word++) nodeStack[to++] = nodes[word]!;
  }
}

/**
 * Iterative-deepening A* on pattern tables. It goes depth first, but by batches of nodes instead of single ones.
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
  private readonly views: readonly View[];
  private readonly takeTicket: (() => number) | undefined;
  /** For each depth, the nodes on the stack that are still to be expanded. */
  private readonly levels: { next: number; end: number }[] = [];
  /** This search's nodes, while another has the stack. */
  private parked = new Int32Array(0);
  private sharedDepth = Infinity;
  private sharedBatches = 0;
  private ticket = -1;

  constructor(tables: Tables, aimed: Board, atLeast: number, takeTicket?: () => number) {
    this.tables = tables;
    this.takeTicket = takeTicket;
    this.isMirrored = aimed.width !== tables.plan.width || gapHomeOf(aimed) !== tables.plan.gapHome;
    const upright = this.isMirrored ? mirrorBoard(aimed) : aimed;
    this.gap = upright.gap;
    this.views = viewsOf(tables, upright);
    this.bound = firstBound(Math.max(...this.views.map(({ distance }) => distance)), atLeast);
    this.solution = this.bound === 0 ? [] : undefined;
  }

  advance(nodeCount: number): void {
    this.takeStack();
    const { levels } = this;
    if (levels.length === 0) {
      nodeStack.set(rootNode(this.tables, this.gap, this.views, this.bound));
      levels.push({ next: ROOT, end: NODE_WORDS });
      this.sharedDepth = Infinity;
    }
    for (const stop = this.nodes + nodeCount; this.nodes < stop && !this.solution; ) {
      const level = levels[levels.length - 1]!;
      if (level.next < level.end) this.expandBatch(level);
      else if (levels.pop() && levels.length === 0) {
        // Every solution of a board has the same parity.
        this.bound += 2;
        return;
      }
    }
  }

  private takeStack(): void {
    if (resident === this) return;
    if (resident && !resident.solution) resident.parked = nodeStack.slice(0, resident.levels.at(-1)?.end ?? 0);
    resident = this;
    nodeStack.set(this.parked);
    useTables(this.tables);
  }

  private isOwnBatch(): boolean {
    if (this.ticket < this.sharedBatches) this.ticket = this.takeTicket!();
    return this.ticket === this.sharedBatches++;
  }

  private expandBatch(level: { next: number; end: number }): void {
    const { next, end } = level;
    const depth = this.levels.length;
    // Even shares, so that no batch is a small remainder.
    const waiting = (end - next) / NODE_WORDS;
    level.next += Math.ceil(waiting / Math.ceil(waiting / BATCH)) * NODE_WORDS;
    if (this.takeTicket && waiting > BATCH) this.sharedDepth = Math.min(this.sharedDepth, depth + DEPTHS_IN_COMMON);
    if (depth === this.sharedDepth && !this.isOwnBatch()) return;
    const listed = listChildren(next, level.next);
    const left = this.bound - depth;
    const top = stackChildren(listed, end);
    this.nodes += listed;
    if (top === end) return;
    if (left === 0) this.solution = this.movesTo(end);
    if (left > SORT_WITH_MOVES_LEFT && top - end > BATCH * NODE_WORDS) sortNodes(end, top);
    this.levels.push({ next: end, end: top });
  }

  private movesTo(goal: number): Direction[] {
    const steps: number[] = [];
    for (let node = goal; node !== ROOT; node = parentOf(node)) steps.push(stepTo(node));
    steps.reverse();
    return directionsOf(this.isMirrored ? steps.map(mirrorStep) : steps);
  }
}
