// A zone is the cells that a pattern's tiles fill, with the region of other cells that the gap can reach for free.
// It is two masks, in that order, and is numbered by its place in the sorted list.
import { cellCount, type Size } from '../../puzzle/index.ts';
import { lowestBit } from '../bits.ts';
import type { Work } from '../work.ts';
import { SHIFT_BITS, shiftOf } from './orders.ts';

export const NO_MOVE = -1;
const ZONES_PER_YIELD = 2048;

/** An edge joins two neighbouring cells. */
export const edgeCount = ({ width, height }: Size): number => 2 * width * height - width - height;

/** The two cells of each edge, as a mask. */
export function edgeMasks(size: Size): number[] {
  const { width } = size;
  const masks: number[] = [];
  for (let cell = 0; cell < cellCount(size); cell++) {
    if (cell % width > 0) masks.push((1 << cell) | (1 << (cell - 1)));
    if (cell >= width) masks.push((1 << cell) | (1 << (cell - width)));
  }
  return masks;
}

/** The next larger mask with as many bits. */
function nextMask(mask: number): number {
  const carried = mask + (mask & -mask);
  return carried | ((mask ^ carried) >> (lowestBit(mask) + 2));
}

export function listZones(size: Size, tileCount: number): Int32Array {
  const { width } = size;
  const everyCell = (1 << cellCount(size)) - 1;
  const leftColumn = everyCell / ((1 << width) - 1);
  const spread = (mask: number): number =>
    mask | (mask << width) | (mask >> width) | ((mask << 1) & ~leftColumn) | ((mask & ~leftColumn) >> 1);
  const zones: number[] = [];
  for (let cells = (1 << tileCount) - 1; cells <= everyCell; cells = nextMask(cells)) {
    for (let free = everyCell & ~cells; free !== 0; ) {
      let region = free & -free;
      while ((spread(region) & free) !== region) region = spread(region) & free;
      zones.push(cells, region);
      free &= ~region;
    }
  }
  return Int32Array.from(zones);
}

export function findZone(zones: Int32Array, cells: number, gap: number): number {
  let low = 0;
  for (let span = zones.length >> 1; span > 1; span -= span >> 1) {
    low += (span >> 1) & ((zones[(low + (span >> 1) - 1) << 1]! - cells) >> 31);
  }
  while (!(zones[low * 2 + 1]! & (1 << gap))) low++;
  return low;
}

/** Writes the move of a pattern's tile along each edge, at `zone * edges + edge`, as `next zone << 6 | shift`. */
export function* fillMoveTable(size: Size, zones: Int32Array, table: Int32Array): Work {
  const edges = edgeMasks(size);
  const fillZone = (zone: number): void => {
    const cells = zones[zone * 2]!;
    for (let edge = 0; edge < edges.length; edge++) {
      const mask = edges[edge]!;
      const from = 31 - Math.clz32(mask & cells);
      const to = 31 - Math.clz32(mask & zones[zone * 2 + 1]!);
      // Each move is found once, and written both ways.
      if (to < 0 || from < to) continue;
      const next = findZone(zones, cells ^ mask, from);
      table[zone * edges.length + edge] = (next << SHIFT_BITS) | shiftOf(cells, from, to);
      table[next * edges.length + edge] = (zone << SHIFT_BITS) | shiftOf(cells ^ mask, to, from);
    }
  };
  table.fill(NO_MOVE);
  for (let zone = 0; zone < zones.length / 2; zone++) {
    fillZone(zone);
    if (zone % ZONES_PER_YIELD === 0) yield;
  }
}
