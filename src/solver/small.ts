// Boards of up to nine cells are answered from a complete table of distances.
import {
  applyMoves,
  type Board,
  cellCount,
  DIRECTIONS,
  type Direction,
  formatSize,
  reach,
  requireSolvable,
  type Size,
} from '../puzzle/index.ts';
import { BIT_COUNT } from './bits.ts';
import { neighbourTable, OFF_BOARD } from './grid.ts';

const MOST_CELLS = 9;
/** The order of the last two tiles follows from parity, so an index need not tell it. */
const IMPLIED_TILES = 2;
const tables = new Map<string, Uint8Array>();

/** Whether `exactDistance`, `bestMoves` and `shortestSolution` take this size: up to 3×3 and 2×4. */
export const isSmall = (size: Size): boolean => cellCount(size) <= MOST_CELLS;

/** The tiles in reading order, less the gap and less one each, as four bits apiece. */
const pack = (tiles: readonly number[]): number =>
  tiles.reduceRight((packed, tile) => (tile === 0 ? packed : (packed << 4) | (tile - 1)), 0);

function indexOf(packed: number, gap: number, tileCount: number): number {
  let index = gap;
  let used = 0;
  for (let slot = 0; slot < tileCount - IMPLIED_TILES; slot++) {
    const tile = (packed >>> (slot * 4)) & 15;
    index = index * (tileCount - slot) + tile - BIT_COUNT[used & ((1 << tile) - 1)]!;
    used |= 1 << tile;
  }
  return index;
}

/** A vertical move carries one tile past the `width - 1` tiles between it and the gap. */
function afterMove(packed: number, gap: number, from: number): number {
  const shift = Math.min(gap, from) * 4;
  const passed = (Math.abs(from - gap) - 1) * 4;
  const field = (16 << passed) - 1;
  const run = (packed >>> shift) & field;
  const turned = from > gap ? (run << 4) | (run >>> passed) : (run >>> 4) | (run << passed);
  return packed ^ ((run ^ (turned & field)) << shift);
}

/** Searches breadth first from the goal. An entry is the distance plus one, so that 0 means unseen. */
function buildTable(size: Size): Uint8Array {
  const tileCount = cellCount(size) - 1;
  const neighbours = neighbourTable(size);
  let states = 1;
  for (let factor = 3; factor <= tileCount + 1; factor++) states *= factor;
  const table = new Uint8Array(states);
  const orders = new Int32Array(states);
  const gaps = new Uint8Array(states);
  orders[0] = pack(Array.from({ length: tileCount }, (_, slot) => slot + 1));
  gaps[0] = tileCount;
  table[indexOf(orders[0], tileCount, tileCount)] = 1;
  for (let head = 0, tail = 1, layerEnd = 0, entry = 1; head < tail; head++) {
    if (head === layerEnd) {
      layerEnd = tail;
      entry++;
    }
    const gap = gaps[head]!;
    for (let step = 0; step < 4; step++) {
      const from = neighbours[gap * 4 + step]!;
      if (from === OFF_BOARD) continue;
      const order = afterMove(orders[head]!, gap, from);
      const index = indexOf(order, from, tileCount);
      if (table[index] !== 0) continue;
      table[index] = entry;
      orders[tail] = order;
      gaps[tail++] = from;
    }
  }
  return table;
}

/** The first call for a size builds its table, in about 20 ms for 3×3. */
export function completeTable(size: Size): Uint8Array {
  const name = formatSize(size);
  if (!isSmall(size)) throw new RangeError(`A ${name} board is too large for a complete table.`);
  if (!tables.has(name)) tables.set(name, buildTable(size));
  return tables.get(name)!;
}

/** The fewest moves that solve a small board. */
export function exactDistance(board: Board): number {
  const { tiles, gap } = requireSolvable(board);
  return completeTable(board)[indexOf(pack(tiles), gap, tiles.length - 1)]! - 1;
}

/** Every move that begins a shortest solution of a small board: none, if it is solved. */
export function bestMoves(board: Board): Direction[] {
  const distance = exactDistance(board);
  return DIRECTIONS.filter((move) => reach(board, move) > 0 && exactDistance(applyMoves(board, [move])) < distance);
}

export function shortestSolution(board: Board): Direction[] {
  const [move] = bestMoves(board);
  return move === undefined ? [] : [move, ...shortestSolution(applyMoves(board, [move]))];
}
