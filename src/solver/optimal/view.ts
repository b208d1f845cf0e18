// A view is a board as the tables of one partition see it. The search keeps two.
import { type Board, cellDistance } from '../../puzzle/index.ts';
import { LANE_BITS, LANE_MASK, orderAfter, orderOf, SHIFT_BITS, SHIFTS } from './orders.ts';
import type { Partition } from './partitions.ts';
import type { PatternTables } from './pattern-table.ts';
import { maskOf, type Tables } from './tables.ts';
import { findZone, NO_MOVE } from './zones.ts';

export interface Placing {
  readonly zone: number;
  readonly order: number;
  readonly distance: number;
}

export interface View {
  /** Where the tiles of each pattern stand. */
  readonly placings: readonly Placing[];
  /** The pattern of the tile in each cell, and 0 for the gap. */
  readonly owners: readonly number[];
  /** The sum of the patterns' distances: a lower bound on the moves needed. */
  readonly distance: number;
}

/** A table holds one bit of each distance, so the whole is found by walking downhill to the goal. */
function walkHome(
  { edges, moves, shifts, words, bits }: PatternTables,
  start: Omit<Placing, 'distance'>,
  parity: number,
): number {
  const bitAt = (zone: number, order: number): number =>
    (bits[zone * words + (order >> LANE_BITS)]! >> (order & LANE_MASK)) & 1;
  let { zone, order } = start;
  const modFour = bitAt(zone, order) * 2 + parity;
  let walked = 0;
  for (let edge = 0; edge < edges; edge++) {
    const move = moves[zone * edges + edge]!;
    if (move === NO_MOVE) continue;
    const shifted = orderAfter(order, shifts[(move & (SHIFTS - 1)) * words + (order >> LANE_BITS)]!);
    if (bitAt(move >> SHIFT_BITS, shifted) !== (((modFour - walked - 1) >> 1) & 1)) continue;
    zone = move >> SHIFT_BITS;
    order = shifted;
    walked++;
    edge = -1;
  }
  return walked;
}

export function viewOf({ patterns }: Tables, partition: Partition, board: Board): View {
  const owners = board.tiles.map(() => 0);
  const placings = partition.map(({ pattern, cells, tiles }, part): Placing => {
    const table = patterns[pattern]!;
    const places = tiles.map((tile) => board.tiles.indexOf(tile));
    for (const cell of places) owners[cell] = part;
    const inTable = places.map((cell) => cells[cell]!);
    const zone = findZone(table.zones, maskOf(inTable), cells[board.gap]!);
    const order = orderOf([...tiles.keys()].sort((a, b) => inTable[a]! - inTable[b]!));
    const manhattan = tiles.reduce((sum, tile, slot) => sum + cellDistance(board, tile - 1, places[slot]!), 0);
    return { zone, order, distance: walkHome(table, { zone, order }, manhattan % 2) };
  });
  return { placings, owners, distance: placings.reduce((sum, { distance }) => sum + distance, 0) };
}
