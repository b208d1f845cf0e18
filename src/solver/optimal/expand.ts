// The inner loops of the optimal search. They expand a batch of nodes in stages, and no branch depends on a table, so
// the processor overlaps the cache misses of many nodes.
//
// V8 folds a module's own constants and arrays into the code, but reloads any that are imported or exported. So this
// file restates the tables' field widths and owns its working arrays. Likewise `| 0` spares an overflow check.
import { neighbourTable, OFF_BOARD } from '../grid.ts';
import { halfWordsOf, wordsOf } from '../table-file.ts';
import { laneTurns } from './orders.ts';
import type { Pair } from './partitions.ts';
import { startState } from './pruning.ts';
import type { Tables } from './tables.ts';
import type { View } from './view.ts';
import { edgeMasks } from './zones.ts';

const SHIFT_BITS = 6;
const LANE_BITS = 5;
const LANE_MASK = 31;

// A node is two views. A view is four placings (`zone << zoneShift | order`), the pattern that owns each cell (two bits
// each), and its marks: `slack << 8`, with each pattern's distance modulo four. The slack is half of what the moves
// left exceed the view's distance by, so a negative one ends the path.
const OWNERS = 4;
const MARKS = 6;
const VIEW = 8;
// The spare word of each view holds the state of the pruning automaton, and the node's link.
const STATE = 7;
const LINK = 15;
const NODE = 16;
// A link is `parent << 4 | view << 7 | parent's gap << 2 | step`. The view is the one to look up first.
const OTHER_VIEW = 128;

export const NODE_WORDS = NODE;
export const MOST_IN_A_BATCH = 512;
/** No 5×5 board needs more moves than this, whatever its goal. */
const MAX_DEPTH = 210;
const SLACKS = 64;
const CHILDREN = MOST_IN_A_BATCH * 3 + 4;

const words = (length: number): Int32Array => new Int32Array(length);
const stack = /* @__PURE__ */ words(CHILDREN * (MAX_DEPTH + 1) * NODE);
/**
 * Copies placings two at a time. An engine may change the bits of a NaN, but a pair is never one: the second and fourth
 * placings stay under 0x7ff00000, since only the pattern of eight tiles has that many, and it comes first.
 */
const pairs = /* @__PURE__ */ ((): Float64Array => new Float64Array(stack.buffer))();
/** The nodes, each depth above the one before. A node is named by the index of its first word. */
export const nodeStack = stack;

// The children of the batch in hand.
const links = /* @__PURE__ */ words(CHILDREN);
const placings = /* @__PURE__ */ words(CHILDREN);
const entries = /* @__PURE__ */ words(CHILDREN);
const patterns = /* @__PURE__ */ words(CHILDREN);
const firstPlacings = /* @__PURE__ */ words(CHILDREN);
const firstMarks = /* @__PURE__ */ words(CHILDREN);

/** At a link's low byte: `the tile's new cell << 7 | its old cell << 1`. */
const arcs = /* @__PURE__ */ words(256);
/** At `a link's low byte << 2 | pattern`: where that pattern's moves along the link's edge begin in the file. */
const firstMoves = /* @__PURE__ */ words(1024);
/** At `view << 4 | pattern << 2`: where its shifts and its bits begin in the file, and its words for each zone. */
const layout = /* @__PURE__ */ words(32);
const turns = /* @__PURE__ */ words(1 << (2 * LANE_BITS));
let inUse: {
  pair: Pair;
  file: Int32Array;
  halfWords: Uint16Array;
  pruningStart: number;
  edges: number;
  zoneShift: number;
};

export function useTables(tables: Tables, pair: Pair): void {
  if (inUse?.pair === pair) return;
  const { plan, file } = tables;
  const edges = edgeMasks(plan);
  const startOf = (part: Int32Array | Uint16Array): number =>
    (part.byteOffset - file.byteOffset) / part.BYTES_PER_ELEMENT;
  inUse = {
    pair,
    file: wordsOf(file),
    halfWords: halfWordsOf(file),
    pruningStart: startOf(tables.pruning),
    edges: edges.length,
    zoneShift: zoneShiftOf(tables),
  };
  turns.set(laneTurns());
  const neighbours = neighbourTable(plan);
  pair.forEach((partition, view) => {
    partition.forEach(({ pattern, cells }, part) => {
      const { moves, shifts, bits, words } = tables.patterns[pattern]!;
      layout.set([startOf(shifts), startOf(bits), words], (view << 4) | (part << 2));
      neighbours.forEach((from, arc) => {
        if (from === OFF_BOARD) return;
        const [link, to] = [view * OTHER_VIEW + arc, arc >> 2];
        arcs[link] = (to << 7) | (from << 1);
        firstMoves[(link << 2) | part] = startOf(moves) + edges.indexOf((1 << cells[from]!) | (1 << cells[to]!));
      });
    });
  });
}

const zoneShiftOf = (tables: Tables): number =>
  LANE_BITS + Math.ceil(Math.log2(Math.max(...tables.patterns.map(({ words }) => words))));

export function rootNode(tables: Tables, gap: number, views: readonly View[], bound: number): Int32Array {
  const node = new Int32Array(NODE);
  views.forEach((view, index) => {
    const base = index * VIEW;
    node[base + MARKS] = ((bound - view.distance) / 2) << 8;
    view.placings.forEach(({ zone, order, distance }, pattern) => {
      node[base + pattern] = (zone << zoneShiftOf(tables)) | order;
      node[base + MARKS]! |= (distance & 3) << (pattern * 2);
    });
    view.owners.forEach((owner, cell) => {
      node[base + OWNERS + (cell >> 4)]! |= owner << (cell * 2);
    });
  });
  node[STATE] = startState(tables.plan, gap);
  return node;
}

export const parentOf = (node: number): number => (stack[node + LINK]! >> 8) << 4;
export const stepTo = (node: number): number => stack[node + LINK]! & 3;
/** Both views together tell how near the goal is better than the further alone. */
export const slackOf = (node: number): number => (stack[node + MARKS]! >> 8) + (stack[node + VIEW + MARKS]! >> 8);

export function addSlack(first: number, end: number): void {
  for (let marks = first + MARKS; marks < end; marks += VIEW) stack[marks]! += 1 << 8;
}

/** Puts the nodes with the most slack first. It sorts by counting, and works in the free part of the stack. */
export function sortNodes(first: number, end: number): void {
  const places = entries.fill(0, 0, SLACKS + 1);
  const rankOf = (node: number): number => Math.max(0, SLACKS - 1 - slackOf(node));
  for (let node = first; node < end; node += NODE) places[rankOf(node) + 1]! += NODE;
  for (let rank = 1; rank < SLACKS; rank++) places[rank]! += places[rank - 1]!;
  for (let node = first; node < end; node += NODE) {
    const rank = rankOf(node);
    const to = (end + places[rank]!) | 0;
    places[rank]! += NODE;
    for (let word = 0; word < NODE; word += 4) {
      stack[to | word] = stack[node | word]!;
      stack[to | word | 1] = stack[node | word | 1]!;
      stack[to | word | 2] = stack[node | word | 2]!;
      stack[to | word | 3] = stack[node | word | 3]!;
    }
  }
  stack.copyWithin(first, end, 2 * end - first);
}

/** Lists the children that are not duplicates, of the nodes from `first` up to `end`, and counts them. */
export function listChildren(first: number, end: number): number {
  let count = 0;
  for (let node = first; node < end; node += NODE) {
    const state = stack[node | STATE]!;
    // The view with less slack is the likelier to end a path.
    const view = (stack[node | VIEW | MARKS]! - stack[node | MARKS]!) >>> 31;
    const link = (node << 4) | (view << 7) | ((state & 31) << 2);
    // Each link is written, and then kept by counting it if the state allows its step.
    links[count] = link;
    count = (count + ((state >> 5) & 1)) | 0;
    links[count] = link | 1;
    count = (count + ((state >> 6) & 1)) | 0;
    links[count] = link | 2;
    count = (count + ((state >> 7) & 1)) | 0;
    links[count] = link | 3;
    count = (count + ((state >> 8) & 1)) | 0;
  }
  return count;
}

const viewOf = (link: number): number => (link >> 7) << 3;

/** Replaces each address in `entries` by its word. The loop is this bare so that many misses are under way at once. */
function fetchEntries(count: number): void {
  const { file } = inUse;
  entries[count] = entries[count + 1] = entries[count + 2] = 0;
  for (let at = 0; at < count; at += 4) {
    const a = file[entries[at]!]!;
    const b = file[entries[at | 1]!]!;
    const c = file[entries[at | 2]!]!;
    const d = file[entries[at | 3]!]!;
    entries[at] = a;
    entries[at | 1] = b;
    entries[at | 2] = c;
    entries[at | 3] = d;
  }
}

/** Addresses each child's move, and notes the pattern that moves with its order before. */
function addressMoves(count: number): void {
  const { edges, zoneShift } = inUse;
  const orderMask = (1 << zoneShift) - 1;
  for (let at = 0; at < count; at++) {
    const link = links[at]!;
    const arc = arcs[link & 255]!;
    const view = viewOf(link);
    // A shift reads only the low five bits of its count, so the sixth is left to choose the word.
    const pattern = (stack[view | OWNERS | ((arc >> 5) & 1)]! >> arc) & 3;
    const placing = stack[view | pattern]!;
    entries[at] = firstMoves[((link & 255) << 2) | pattern]! + Math.imul(placing >>> zoneShift, edges);
    placings[at] = placing & orderMask;
    patterns[at] = pattern;
  }
}

/** Makes each fetched move, giving the child's placing, and addresses the word that holds its bit. */
function addressBits(count: number): void {
  const { halfWords, zoneShift } = inUse;
  for (let at = 0; at < count; at++) {
    const move = entries[at]!;
    const part = ((links[at]! & OTHER_VIEW) >> 3) | ((patterns[at]! & 3) << 2);
    const zoneWords = layout[part | 2]!;
    const zone = move >> SHIFT_BITS;
    const before = placings[at]!;
    const shiftRow = Math.imul(move & ((1 << SHIFT_BITS) - 1), zoneWords);
    const turn = halfWords[(layout[part]! + shiftRow + (before >> LANE_BITS)) | 0]!;
    const order = (turn & ~LANE_MASK) | turns[((turn & LANE_MASK) << LANE_BITS) | (before & LANE_MASK)]!;
    placings[at] = (zone << zoneShift) | order;
    entries[at] = layout[part | 1]! + Math.imul(zone, zoneWords) + (order >> LANE_BITS);
  }
}

function lookUp(count: number): void {
  addressMoves(count);
  fetchEntries(count);
  addressBits(count);
  fetchEntries(count);
}

/** The moved pattern is one further, which costs slack, if the table's bit agrees with that, and else one nearer. */
function marksAfter(marks: number, pattern: number, bit: number): number {
  const old = marks >> (pattern << 1);
  const flipsHigh = ((old >> 1) ^ bit) & 1;
  return ((marks ^ (((flipsHigh << 1) | 1) << (pattern << 1))) - ((~(flipsHigh ^ old) & 1) << 8)) | 0;
}

/** Keeps the children that their first view leaves within reach of the goal, and turns their links to the other. */
function siftByFirstView(count: number): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const link = links[at]!;
    const placing = placings[at]!;
    const pattern = patterns[at]!;
    const marks = marksAfter(stack[viewOf(link) | MARKS]!, pattern, entries[at]! >> placing);
    links[kept] = link ^ OTHER_VIEW;
    firstPlacings[kept] = placing;
    firstMarks[kept] = (marks << 2) | pattern;
    kept = (kept + (~marks >>> 31)) | 0;
  }
  return kept;
}

function writeView(child: number, link: number, pattern: number, placing: number, marks: number): void {
  const from = viewOf(link);
  const to = child | (from & VIEW);
  const arc = arcs[link & 255]!;
  pairs[to >> 1] = pairs[from >> 1]!;
  pairs[(to >> 1) | 1] = pairs[(from >> 1) | 1]!;
  stack[to | pattern] = placing;
  // The cell that the tile leaves keeps its owner, which nothing reads while the gap is there.
  const word = OWNERS | ((arc >> 11) & 1);
  stack[to | (word ^ 1)] = stack[from | (word ^ 1)]!;
  stack[to | word] = (stack[from | word]! & ~(3 << (arc >> 6))) | (pattern << (arc >> 6));
  stack[to | MARKS] = marks;
}

function writeChildren(count: number, top: number): number {
  let child = top;
  for (let at = 0; at < count; at++) {
    const link = links[at]!;
    const pattern = patterns[at]!;
    const placing = placings[at]!;
    const first = firstMarks[at]!;
    const marks = marksAfter(stack[viewOf(link) | MARKS]!, pattern, entries[at]! >> placing);
    writeView(child, link ^ OTHER_VIEW, first & 3, firstPlacings[at]!, first >> 2);
    writeView(child, link, pattern, placing, marks);
    stack[child | LINK] = link;
    child = (child + (~(marks >> 31) & NODE)) | 0;
  }
  return child;
}

function writeStates(first: number, end: number): void {
  const { pruningStart } = inUse;
  let count = 0;
  for (let node = first; node < end; node += NODE) {
    const link = stack[node | LINK]!;
    entries[count++] = pruningStart + (((stack[((link >> 8) << 4) | STATE]! >> 9) << 2) | (link & 3));
  }
  fetchEntries(count);
  for (let at = 0; at < count; at++) stack[(first + (at << 4)) | STATE] = entries[at]!;
}

/** Stacks, from `top` on, the listed children that may be within reach of the goal. Returns the new top. */
export function stackChildren(listed: number, top: number): number {
  lookUp(listed);
  const count = siftByFirstView(listed);
  lookUp(count);
  const end = writeChildren(count, top);
  writeStates(top, end);
  return end;
}
