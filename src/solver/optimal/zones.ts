// A zone is the cells that a pattern's tiles fill, with the region of other cells that the gap can reach for free.
// It is written `cells << 16 | region`, both as masks, and numbered by its place in the sorted list.
import { cellCount, type Size } from '../../puzzle/index.ts';
import { BIT_COUNT } from '../bits.ts';
import type { Work } from '../work.ts';
import { SHIFT_BITS, shiftOf } from './orders.ts';

/** An edge joins two neighbouring cells. A 4×4 board has the most. */
export const EDGES = 24;
export const NO_MOVE = -1;
const ZONES_PER_YIELD = 2048;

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

export function listZones(size: Size, tileCount: number): Uint32Array {
  const { width } = size;
  const everyCell = (1 << cellCount(size)) - 1;
  const leftColumn = everyCell / ((1 << width) - 1);
  const spread = (mask: number): number =>
    mask | (mask << width) | (mask >> width) | ((mask << 1) & ~leftColumn) | ((mask & ~leftColumn) >> 1);
  const zones: number[] = [];
  for (let cells = 0; cells <= everyCell; cells++) {
    if (BIT_COUNT[cells] !== tileCount) continue;
    for (let free = everyCell & ~cells; free !== 0; ) {
      let region = free & -free;
      while ((spread(region) & free) !== region) region = spread(region) & free;
      zones.push((cells << 16) | region);
      free &= ~region;
    }
  }
  return Uint32Array.from(zones);
}

export function findZone(zones: Uint32Array, cells: number, gap: number): number {
  let low = 0;
  for (let high = zones.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (zones[middle]! >>> 16 < cells) low = middle + 1;
    else high = middle;
  }
  while (!(zones[low]! & (1 << gap))) low++;
  return low;
}

/** Writes the move of a pattern's tile along each edge, at `zone * EDGES + edge`, as `next zone << 6 | shift`. */
export function* fillMoveTable(size: Size, zones: Uint32Array, table: Int32Array): Work {
  const edges = edgeMasks(size);
  const fillZone = (zone: number): void => {
    const cells = zones[zone]! >>> 16;
    for (let edge = 0; edge < edges.length; edge++) {
      const mask = edges[edge]!;
      const from = 31 - Math.clz32(mask & cells);
      const to = 31 - Math.clz32(mask & zones[zone]!);
      if (from < 0 || to < 0) continue;
      table[zone * EDGES + edge] = (findZone(zones, cells ^ mask, from) << SHIFT_BITS) | shiftOf(cells, from, to);
    }
  };
  table.fill(NO_MOVE);
  for (let zone = 0; zone < zones.length; zone++) {
    fillZone(zone);
    if (zone % ZONES_PER_YIELD === 0) yield;
  }
}
