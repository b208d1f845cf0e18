// A view is a board as the pattern tables see it. The search keeps two: a square board and its mirror image.
import { type Board, cellDistance } from '../../puzzle/index.ts';
import { mirrorBoard, mirrorCell } from '../grid.ts';
import { LANE_BITS, LANE_MASK, orderAfter, orderOf, SHIFT_BITS, SHIFTS } from './orders.ts';
import type { PatternTables } from './pattern-table.ts';
import type { PatternPlan } from './patterns.ts';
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

const isSymmetric = (plan: PatternPlan): boolean =>
  plan.width === plan.height && mirrorCell(plan, plan.gapHome) === plan.gapHome;

/** Where a cell lies in view 0 or 1. */
export const cellInView = (plan: PatternPlan, view: number, cell: number): number =>
  view === 1 && isSymmetric(plan) ? mirrorCell(plan, cell) : cell;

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

function viewOf({ plan, patterns }: Tables, board: Board): View {
  const owners = board.tiles.map(() => 0);
  const placings = plan.patterns.map((tiles, index): Placing => {
    const pattern = patterns[index]!;
    const places = tiles.map((tile) => board.tiles.indexOf(tile));
    for (const cell of places) owners[cell] = index;
    const zone = findZone(pattern.zones, maskOf(places), board.gap);
    const order = orderOf(board.tiles.map((tile) => tiles.indexOf(tile)).filter((slot) => slot >= 0));
    const manhattan = tiles.reduce((sum, tile, slot) => sum + cellDistance(board, tile - 1, places[slot]!), 0);
    return { zone, order, distance: walkHome(pattern, { zone, order }, manhattan % 2) };
  });
  return { placings, owners, distance: placings.reduce((sum, { distance }) => sum + distance, 0) };
}

/** The two views of a board that is no wider than high. If its goal is not its own mirror image, both are alike. */
export function viewsOf(tables: Tables, board: Board): [View, View] {
  const plain = viewOf(tables, board);
  return [plain, isSymmetric(tables.plan) ? viewOf(tables, mirrorBoard(board)) : plain];
}
