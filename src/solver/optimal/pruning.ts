// Taylor and Korf's duplicate pruning. Of the paths that have the same effect from one cell, only the shortest and
// alphabetically first is searched. An automaton recognises the others as they end.
import { cellCount, type Size } from '../../puzzle/index.ts';
import { neighbourTable, OFF_BOARD } from '../grid.ts';
import type { Work } from '../work.ts';

const PRUNED = -1;
const NONE = -1;
const CELL_BITS = 4;
const CELL_MASK = 15;
const PATHS_PER_YIELD = 8192;

/** Every path of the gap that is not pruned, as a tree for each starting cell. */
class PathTree {
  count = 0;
  readonly gap: Uint8Array;
  readonly parent: Int32Array;
  /** The same path without its first step. */
  readonly suffix: Int32Array;
  readonly children: Int32Array;
  /** Whether the path begins a duplicate, so that the automaton must remember it. */
  readonly matters: Uint8Array;
  /** Where each cell's content came from: four bits a cell, in two words a path. */
  private readonly effects: Int32Array;
  private readonly byEffect: Int32Array;

  constructor(capacity: number) {
    this.gap = new Uint8Array(capacity);
    this.parent = new Int32Array(capacity);
    this.suffix = new Int32Array(capacity);
    this.children = new Int32Array(capacity * 4).fill(PRUNED);
    this.matters = new Uint8Array(capacity);
    this.effects = new Int32Array(capacity * 2);
    this.byEffect = new Int32Array(capacity * 2).fill(NONE);
  }

  addRoot(cell: number): void {
    this.effects.set([0x76543210, 0xfedcba98], this.count * 2);
    this.matters[this.count] = 1;
    this.addIfNew(cell, NONE, NONE);
  }

  /** Extends a path by a step to the cell `to`, unless that ends a duplicate. */
  extend(path: number, step: number, to: number): void {
    const suffix = this.parent[path] === NONE ? to : this.children[this.suffix[path]! * 4 + step]!;
    if (suffix === PRUNED) return;
    const { effects } = this;
    const from = this.gap[path]!;
    const at = this.count * 2;
    effects[at] = effects[path * 2]!;
    effects[at + 1] = effects[path * 2 + 1]!;
    // Shift counts wrap at 32, so `cell * 4` finds the cell in either word.
    const change = ((effects[at + (from >> 3)]! >> (from * 4)) ^ (effects[at + (to >> 3)]! >> (to * 4))) & CELL_MASK;
    effects[at + (from >> 3)]! ^= change << (from * 4);
    effects[at + (to >> 3)]! ^= change << (to * 4);
    if (this.addIfNew(to, path, suffix)) this.children[path * 4 + step] = this.count - 1;
    else for (let prefix = path; !this.matters[prefix]; prefix = this.parent[prefix]!) this.matters[prefix] = 1;
  }

  /** Adds the path whose effect stands in the next free place. */
  private addIfNew(gap: number, parent: number, suffix: number): boolean {
    const { effects, byEffect, count } = this;
    const low = effects[count * 2]!;
    const high = effects[count * 2 + 1]!;
    let slot =
      (Math.imul(Math.imul(low ^ (low >>> 15), 0x9e3779b1) ^ high ^ (high >>> 13), 0x85ebca6b) >>> 4) % byEffect.length;
    for (; byEffect[slot] !== NONE; slot = (slot + 1) % byEffect.length) {
      const other = byEffect[slot]!;
      if (effects[other * 2] === low && effects[other * 2 + 1] === high && this.gap[other] === gap) return false;
    }
    byEffect[slot] = count;
    this.gap[count] = gap;
    this.parent[count] = parent;
    this.suffix[count] = suffix;
    this.count++;
    return true;
  }
}

/** The state of the automaton before any step. */
export const startState = (gap: number): number => (gap << CELL_BITS) | gap;

function automatonOf(tree: PathTree): Int32Array {
  // A path that does not matter acts as its longest suffix that does.
  const stateOf = new Int32Array(tree.count);
  const paths: number[] = [];
  for (let path = 0; path < tree.count; path++) {
    stateOf[path] = tree.matters[path]
      ? ((paths.push(path) - 1) << CELL_BITS) | tree.gap[path]!
      : stateOf[tree.suffix[path]!]!;
  }
  return new Int32Array(paths.length * 4).map((_, edge) => {
    const child = tree.children[paths[edge >> 2]! * 4 + (edge & 3)]!;
    return child === PRUNED ? PRUNED : stateOf[child]!;
  });
}

/**
 * Looks at about `pathCount` of the shortest paths. A state is `number << 4 | gap`, and the result holds the next
 * state, or `PRUNED`, at `number * 4 + step`.
 */
export function* buildPruning(size: Size, pathCount: number): Work<Int32Array> {
  const neighbours = neighbourTable(size);
  const tree = new PathTree(pathCount + 4);
  for (let cell = 0; cell < cellCount(size); cell++) tree.addRoot(cell);
  for (let path = 0; path < tree.count && tree.count < pathCount; path++) {
    for (let step = 0; step < 4; step++) {
      const to = neighbours[tree.gap[path]! * 4 + step]!;
      if (to !== OFF_BOARD) tree.extend(path, step, to);
    }
    if (path % PATHS_PER_YIELD === 0) yield;
  }
  return automatonOf(tree);
}
