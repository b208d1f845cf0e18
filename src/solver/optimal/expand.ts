// The inner loops of the optimal search. They expand a batch of nodes in stages, and no branch depends on a table, so
// the processor overlaps the cache misses of many nodes.
//
// V8 folds a module's own constants and arrays into the code, but reloads any that are imported or exported. So this
// file restates the tables' field widths and owns its working arrays. Likewise `| 0` spares an overflow check.
import { neighbourTable, OFF_BOARD } from '../grid.ts';
import { startState } from './pruning.ts';
import { halfWordsOf, wordsOf } from './table-file.ts';
import type { Tables } from './tables.ts';
import { cellInView, type View } from './view.ts';
import { edgeMasks } from './zones.ts';

const EDGES = 24;
const SHIFT_BITS = 6;
const LANE_BITS = 5;

// A node is two views, the state of the pruning automaton, and a link: `parent << 6 | parent's gap << 2 | step`.
// A view is three placings (`zone << 16 | order`), their distances (a byte each, then the sum), and the pattern that
// owns each cell (two bits each).
const DISTANCES = 3;
const OWNERS = 4;
const VIEW = 5;
const STATE = 10;
const LINK = 11;
const NODE = 12;
const SUM = 24;

export const NODE_WORDS = NODE;
export const BATCH = 256;
/** The hardest 4×4 and 2×6 boards need this many moves. */
const MAX_DEPTH = 80;
const CHILDREN = BATCH * 3 + 1;

const stack = new Int32Array(CHILDREN * (MAX_DEPTH + 1) * NODE);
/** The nodes, each depth above the one before. A node is named by the index of its first word. */
export const nodeStack = stack;

// The children of the batch in hand.
const links = new Int32Array(CHILDREN);
const placings = new Int32Array(CHILDREN);
const entries = new Int32Array(CHILDREN);
const firstPlacings = new Int32Array(CHILDREN);
const firstDistances = new Int32Array(CHILDREN);

/** At `view << 6 | gap << 2 | step`: `edge << 10 | the tile's new cell << 6 | its old cell << 1`. */
const arcs = new Int32Array(128);
/** At `pattern << 3`: where its moves, shifts and bits begin in the file, and its words for each zone. */
const layout = new Int32Array(24);
let inUse: { tables: Tables; words: Int32Array; halfWords: Uint16Array };

export function useTables(tables: Tables): void {
  if (inUse?.tables === tables) return;
  const { plan, file, patterns } = tables;
  inUse = { tables, words: wordsOf(file), halfWords: halfWordsOf(file) };
  patterns.forEach(({ moves, shifts, bits, words }, pattern) => {
    const starts = [moves, shifts, bits].map((part) => (part.byteOffset - file.byteOffset) / part.BYTES_PER_ELEMENT);
    layout.set([...starts, words], pattern << 3);
  });
  const edges = edgeMasks(plan);
  neighbourTable(plan).forEach((cell, arc) => {
    if (cell === OFF_BOARD) return;
    for (const view of [0, 1]) {
      const [from, to] = [cellInView(plan, view, cell), cellInView(plan, view, arc >> 2)];
      arcs[(view << 6) | arc] = (edges.indexOf((1 << from) | (1 << to)) << 10) | (to << 6) | (from << 1);
    }
  });
}

export function rootNode(gap: number, views: readonly View[]): Int32Array {
  const node = new Int32Array(NODE);
  views.forEach((view, index) => {
    const base = index * VIEW;
    node[base + DISTANCES] = view.distance << SUM;
    view.placings.forEach(({ zone, order, distance }, pattern) => {
      node[base + pattern] = (zone << 16) | order;
      node[base + DISTANCES]! |= distance << (pattern * 8);
    });
    node[base + OWNERS] = view.owners.reduce((word, owner, cell) => word | (owner << (cell * 2)), 0);
  });
  node[STATE] = startState(gap);
  return node;
}

export const parentOf = (node: number): number => stack[node + LINK]! >> 6;
export const stepTo = (node: number): number => stack[node + LINK]! & 3;
/** Both views' distances together tell how near the goal is better than the larger alone. */
export const remoteness = (node: number): number =>
  (stack[node + DISTANCES]! >> SUM) + (stack[node + VIEW + DISTANCES]! >> SUM);

/** Lists the children that are not duplicates, of the nodes from `first` up to `end`, and counts them. */
export function listChildren(first: number, end: number): number {
  const { pruning } = inUse.tables;
  let count = 0;
  for (let node = first; node < end; node += NODE) {
    const state = stack[node + STATE]!;
    const row = (state >> 4) << 2;
    const link = (node << 6) | ((state & 15) << 2);
    // Each link is written, and then kept by counting it, unless its state is negative.
    links[count] = link;
    count += ~pruning[row]! >>> 31;
    links[count] = link | 1;
    count += ~pruning[row | 1]! >>> 31;
    links[count] = link | 2;
    count += ~pruning[row | 2]! >>> 31;
    links[count] = link | 3;
    count += ~pruning[row | 3]! >>> 31;
  }
  return count;
}

/** Replaces each address in `entries` by its word. The loop is this bare so that many misses are under way at once. */
function fetchEntries(count: number): void {
  const { words } = inUse;
  for (let at = 0; at < count; at++) entries[at] = words[entries[at]!]!;
}

/** Addresses each child's move in one view, and notes `pattern << 19 | order` of the parent in `placings`. */
function addressMoves(view: number, count: number): void {
  const offset = view * VIEW;
  for (let at = 0; at < count; at++) {
    const link = links[at]!;
    const arc = arcs[(view << 6) | (link & 63)]!;
    const base = ((link >> 6) + offset) | 0;
    const pattern = (stack[(base + OWNERS) | 0]! >> arc) & 3;
    const placing = stack[(base + pattern) | 0]!;
    entries[at] = layout[pattern << 3]! + (placing >>> 16) * EDGES + (arc >> 10);
    placings[at] = (pattern << 19) | (placing & 0xffff);
  }
}

/** Makes each fetched move, giving the child's placing, and addresses the word that holds its bit. */
function addressBits(count: number): void {
  const { halfWords } = inUse;
  for (let at = 0; at < count; at++) {
    const move = entries[at]!;
    const noted = placings[at]!;
    const part = noted >> 16;
    const zoneWords = layout[part | 3]!;
    const zone = move >> SHIFT_BITS;
    const shiftRow = Math.imul(move & ((1 << SHIFT_BITS) - 1), zoneWords) << LANE_BITS;
    const order = halfWords[(layout[part | 1]! + shiftRow + (noted & 0xffff)) | 0]!;
    placings[at] = (zone << 16) | order;
    entries[at] = layout[part | 2]! + Math.imul(zone, zoneWords) + (order >> LANE_BITS);
  }
}

function lookUp(view: number, count: number): void {
  addressMoves(view, count);
  fetchEntries(count);
  addressBits(count);
  fetchEntries(count);
}

/** The moved pattern is one further if the table's bit agrees with that, and otherwise one nearer. */
function distancesAfter(base: number, arc: number, bit: number): number {
  const byte = ((stack[(base + OWNERS) | 0]! >> arc) & 3) << 3;
  const before = stack[(base + DISTANCES) | 0]!;
  const change = 1 - ((((before >> byte) + 1) ^ (bit << 1)) & 2);
  return (before + Math.imul(change, (1 << byte) | (1 << SUM))) | 0;
}

/** Keeps the children that the first view puts within `left` moves of the goal. */
function siftByFirstView(count: number, left: number): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const link = links[at]!;
    const placing = placings[at]!;
    // A shift reads only the low five bits of its count, which here are the lane.
    const distances = distancesAfter(link >> 6, arcs[link & 63]!, entries[at]! >> placing);
    links[kept] = link;
    firstPlacings[kept] = placing;
    firstDistances[kept] = distances;
    kept += ((distances >> SUM) - left - 1) >>> 31;
  }
  return kept;
}

function writeView(to: number, from: number, arc: number, placing: number, distances: number): void {
  const owners = stack[(from + OWNERS) | 0]!;
  const pattern = (owners >> arc) & 3;
  stack[to] = stack[from]!;
  stack[(to + 1) | 0] = stack[(from + 1) | 0]!;
  stack[(to + 2) | 0] = stack[(from + 2) | 0]!;
  stack[(to + pattern) | 0] = placing;
  stack[(to + DISTANCES) | 0] = distances;
  stack[(to + OWNERS) | 0] = owners ^ (pattern << arc) ^ (pattern << (arc >> 5));
}

/** Stacks, from `top` on, the listed children that may be within `left` moves of the goal. Returns the new top. */
export function stackChildren(listed: number, left: number, top: number): number {
  lookUp(0, listed);
  const count = siftByFirstView(listed, left);
  lookUp(1, count);
  const { pruning } = inUse.tables;
  let child = top;
  for (let at = 0; at < count; at++) {
    const link = links[at]!;
    const parent = link >> 6;
    const arc = arcs[64 | (link & 63)]!;
    const distances = distancesAfter(parent + VIEW, arc, entries[at]! >> placings[at]!);
    writeView(child, parent, arcs[link & 63]!, firstPlacings[at]!, firstDistances[at]!);
    writeView(child + VIEW, parent + VIEW, arc, placings[at]!, distances);
    stack[child + STATE] = pruning[((stack[parent + STATE]! >> 4) << 2) | (link & 3)]!;
    stack[child + LINK] = link;
    child += (((distances >> SUM) - left - 1) >> 31) & NODE;
  }
  return child;
}
