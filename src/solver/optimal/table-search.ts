import type { Board, Direction } from '../../puzzle/index.ts';
import { directionsOf, mirrorBoard, mirrorStep } from '../grid.ts';
import type { Proof } from '../types.ts';
import {
  BATCH,
  listChildren,
  NODE_WORDS,
  nodeStack,
  parentOf,
  remoteness,
  rootNode,
  stackChildren,
  stepTo,
  useTables,
} from './expand.ts';
import type { Tables } from './tables.ts';
import { viewsOf } from './view.ts';

/** Nearer the goal than this, sorting costs more than it saves. */
const SORT_WITH_MOVES_LEFT = 36;
const ROOT = 0;

/** The search whose nodes are on the one stack. */
let resident: TableSearch | undefined;

/** Puts the likeliest nodes first, which shortens the last round: the one that finds a solution. */
function sortNodes(first: number, end: number): void {
  const nodes = nodeStack.slice(first, end);
  const keys = new Int32Array((end - first) / NODE_WORDS);
  for (let at = 0; at < keys.length; at++) keys[at] = (remoteness(first + at * NODE_WORDS) << 16) | (at * NODE_WORDS);
  keys.sort();
  for (let at = 0, to = first; at < keys.length; at++) {
    for (let word = keys[at]! & 0xffff, stop = word + NODE_WORDS; word < stop; word++) nodeStack[to++] = nodes[word]!;
  }
}

/** Iterative-deepening A* on pattern tables. It goes depth first, but by batches of nodes instead of single ones. */
export class TableSearch implements Proof {
  nodes = 0;
  bound: number;
  solution: Direction[] | undefined;
  private readonly tables: Tables;
  private readonly isMirrored: boolean;
  /** For each depth, the nodes on the stack that are still to be expanded. */
  private readonly levels = [{ next: ROOT, end: NODE_WORDS }];
  /** This search's nodes, while another has the stack. */
  private parked: Int32Array;

  constructor(tables: Tables, board: Board, atLeast: number) {
    this.tables = tables;
    this.isMirrored = board.width > board.height;
    const upright = this.isMirrored ? mirrorBoard(board) : board;
    const views = viewsOf(tables, upright);
    this.parked = rootNode(upright.gap, views);
    const estimate = Math.max(views[0].distance, views[1].distance);
    this.bound = estimate + 2 * Math.max(0, Math.ceil((atLeast - estimate) / 2));
    this.solution = estimate === 0 ? [] : undefined;
  }

  advance(nodeCount: number): void {
    this.takeStack();
    const { levels } = this;
    for (const stop = this.nodes + nodeCount; this.nodes < stop && !this.solution; ) {
      const level = levels[levels.length - 1]!;
      if (level.next < level.end) this.expandBatch(level);
      else if (levels.length > 1) levels.pop();
      else {
        // Every solution of a board has the same parity.
        this.bound += 2;
        level.next = ROOT;
        return;
      }
    }
  }

  private takeStack(): void {
    if (resident === this) return;
    if (resident) resident.parked = nodeStack.slice(0, resident.levels.at(-1)!.end);
    resident = this;
    nodeStack.set(this.parked);
    useTables(this.tables);
  }

  private expandBatch(level: { next: number; end: number }): void {
    const { next, end } = level;
    // Even shares, so that no batch is a small remainder.
    const waiting = (end - next) / NODE_WORDS;
    level.next += Math.ceil(waiting / Math.ceil(waiting / BATCH)) * NODE_WORDS;
    const listed = listChildren(next, level.next);
    const left = this.bound - this.levels.length;
    const top = stackChildren(listed, left, end);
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
