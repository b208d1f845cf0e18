// Taylor and Korf's duplicate pruning. Of the paths that have the same effect from one cell, only the shortest and
// alphabetically first is searched. An automaton recognises the others as they end.
import { cellCount, type Size } from '../../puzzle/index.ts';
import { neighbourTable, OFF_BOARD } from '../grid.ts';
import type { Work } from '../work.ts';

const PRUNED = -1;
const NONE = -1;
const PATHS_PER_YIELD = 8192;

/** A state is `number << 9 | the steps that it allows << 5 | gap`. */
const stateOf = (number: number, gap: number): number => (number << 9) | gap;
const stepBit = (step: number): number => 32 << step;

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
  /** Where each cell's content came from: a byte a cell, in `stride` words a path. */
  private readonly effects: Int32Array;
  private readonly sources: Uint8Array;
  private readonly stride: number;
  private readonly hashes: Int32Array;
  private readonly byEffect: Int32Array;

  constructor(capacity: number, cells: number) {
    this.gap = new Uint8Array(capacity);
    this.parent = new Int32Array(capacity);
    this.suffix = new Int32Array(capacity);
    this.children = new Int32Array(capacity * 4).fill(PRUNED);
    this.matters = new Uint8Array(capacity);
    this.stride = Math.ceil(cells / 4);
    this.effects = new Int32Array(capacity * this.stride);
    this.sources = new Uint8Array(this.effects.buffer);
    this.hashes = new Int32Array(capacity);
    this.byEffect = new Int32Array(2 ** Math.ceil(Math.log2(capacity * 2))).fill(NONE);
  }

  /** The roots must be added in the order of their cells. */
  addRoot(cell: number): void {
    for (let at = 0; at < this.stride * 4; at++) this.sources[cell * this.stride * 4 + at] = at;
    this.matters[cell] = 1;
    this.addIfNew(cell, NONE, NONE, hashOf(cell, NONE));
  }

  /** Extends a path by a step to the cell `to`, unless that ends a duplicate. */
  extend(path: number, step: number, to: number): void {
    const suffix = this.parent[path] === NONE ? to : this.children[this.suffix[path]! * 4 + step]!;
    if (suffix === PRUNED) return;
    const { effects, sources, stride, count } = this;
    const from = this.gap[path]!;
    for (let word = 0; word < stride; word++) effects[count * stride + word] = effects[path * stride + word]!;
    const at = count * stride * 4;
    const tile = sources[at + to]!;
    sources[at + to] = sources[at + from]!;
    sources[at + from] = tile;
    const hash = this.hashes[path]! ^ hashOf(tile, to) ^ hashOf(tile, from);
    if (this.addIfNew(to, path, suffix, hash)) this.children[path * 4 + step] = count;
    else for (let prefix = path; !this.matters[prefix]; prefix = this.parent[prefix]!) this.matters[prefix] = 1;
  }

  /** Adds the path whose effect stands in the next free place. */
  private addIfNew(gap: number, parent: number, suffix: number, hash: number): boolean {
    const { byEffect, hashes, count } = this;
    let slot = hash & (byEffect.length - 1);
    for (; byEffect[slot] !== NONE; slot = (slot + 1) & (byEffect.length - 1)) {
      const other = byEffect[slot]!;
      if (hashes[other] === hash && this.gap[other] === gap && this.haveOneEffect(other, count)) return false;
    }
    byEffect[slot] = count;
    hashes[count] = hash;
    this.gap[count] = gap;
    this.parent[count] = parent;
    this.suffix[count] = suffix;
    this.count++;
    return true;
  }

  private haveOneEffect(a: number, b: number): boolean {
    const { effects, stride } = this;
    for (let word = 0; word < stride; word++)
      if (effects[a * stride + word] !== effects[b * stride + word]) return false;
    return true;
  }
}

function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul(tile * 64 + cell + 2, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >> 3;
}

/** The state of the automaton before any step. */
export function startState(size: Size, gap: number): number {
  const cells = neighbourTable(size).subarray(gap * 4, gap * 4 + 4);
  return cells.reduce((state, cell, step) => (cell === OFF_BOARD ? state : state | stepBit(step)), stateOf(gap, gap));
}

function automatonOf(tree: PathTree): Int32Array {
  const { count, matters, children, suffix, gap } = tree;
  const states = new Int32Array(count);
  const paths: number[] = [];
  for (let path = 0; path < count; path++) {
    // A path that does not matter acts as its longest suffix that does.
    if (!matters[path]) {
      states[path] = states[suffix[path]!]!;
      continue;
    }
    states[path] = stateOf(paths.push(path) - 1, gap[path]!);
    for (let step = 0; step < 4; step++) if (children[path * 4 + step] !== PRUNED) states[path]! |= stepBit(step);
  }
  return new Int32Array(paths.length * 4).map((_, edge) => {
    const child = children[paths[edge >> 2]! * 4 + (edge & 3)]!;
    return child === PRUNED ? PRUNED : states[child]!;
  });
}

/** Looks at about `pathCount` of the shortest paths. The result holds the next state at `number * 4 + step`. */
export function* buildPruning(size: Size, pathCount: number): Work<Int32Array> {
  const neighbours = neighbourTable(size);
  const tree = new PathTree(pathCount + 4, cellCount(size));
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
