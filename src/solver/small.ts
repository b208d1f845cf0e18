// Boards of up to nine cells are answered from a complete table of distances.
import {
  applyMoves,
  type Board,
  cellCount,
  DIRECTIONS,
  type Direction,
  formatSize,
  isSolvableTo,
  type Random,
  randomBelow,
  reach,
  requireSolvable,
  type Size,
} from '../puzzle/index.ts';
import { aimedGoal, gapHomeOf } from './aim.ts';
import { bitCount } from './bits.ts';
import { neighbourTable, OFF_BOARD } from './grid.ts';
import type { Proof } from './types.ts';

const MOST_CELLS = 9;
/** The order of the last two tiles follows from parity, so an index need not tell it. */
const IMPLIED_TILES = 2;
const tables = new Map<string, Uint8Array>();

/** Whether `exactDistance`, `bestMoves` and `shortestSolution` take this size: up to 3×3 and 2×4. */
export const isSmall = (size: Size): boolean => cellCount(size) <= MOST_CELLS;

/** An aimed board's tiles in reading order, less the gap and numbered from 0, as four bits apiece. */
const pack = (tiles: readonly number[], gapHome: number): number =>
  tiles.reduceRight((packed, tile) => (tile === 0 ? packed : (packed << 4) | (tile - (tile > gapHome ? 2 : 1))), 0);

function indexOf(packed: number, gap: number, tileCount: number): number {
  let index = gap;
  let used = 0;
  for (let slot = 0; slot < tileCount - IMPLIED_TILES; slot++) {
    const tile = (packed >>> (slot * 4)) & 15;
    index = index * (tileCount - slot) + tile - bitCount(used & ((1 << tile) - 1));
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
function buildTable(size: Size, gapHome: number): Uint8Array {
  const tileCount = cellCount(size) - 1;
  const neighbours = neighbourTable(size);
  let states = 1;
  for (let factor = 3; factor <= tileCount + 1; factor++) states *= factor;
  const table = new Uint8Array(states);
  const orders = new Int32Array(states);
  const gaps = new Uint8Array(states);
  orders[0] = pack(aimedGoal(size, gapHome).tiles, gapHome);
  gaps[0] = gapHome;
  table[indexOf(orders[0], gapHome, tileCount)] = 1;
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
export function completeTable(size: Size, gapHome: number): Uint8Array {
  if (!isSmall(size)) throw new RangeError(`A ${formatSize(size)} board is too large for a complete table.`);
  const name = `${formatSize(size)} ${gapHome}`;
  if (!tables.has(name)) tables.set(name, buildTable(size, gapHome));
  return tables.get(name)!;
}

function distanceOf(aimed: Board): number {
  const { tiles, gap } = aimed;
  const gapHome = gapHomeOf(aimed);
  return completeTable(aimed, gapHome)[indexOf(pack(tiles, gapHome), gap, tiles.length - 1)]! - 1;
}

function movesDown(aimed: Board): Direction[] {
  const wanted = distanceOf(aimed) - 1;
  return DIRECTIONS.filter((move) => reach(aimed, move) > 0 && distanceOf(applyMoves(aimed, [move])) === wanted);
}

function wayDown(aimed: Board): Direction[] {
  const [move] = movesDown(aimed);
  return move === undefined ? [] : [move, ...wayDown(applyMoves(aimed, [move]))];
}

export function lookUpSmall(aimed: Board): Proof {
  const solution = wayDown(aimed);
  return { nodes: 0, bound: solution.length, solution, advance: () => {} };
}

/** The two boards that an index stands for. Only one of them is solvable. */
function boardsAt(size: Size, gapHome: number, index: number): Board[] {
  const unused = aimedGoal(size, gapHome).tiles.filter((tile) => tile !== 0);
  const digits: number[] = [];
  let gap = index;
  for (let base = IMPLIED_TILES + 1; base <= unused.length; base++) {
    digits.unshift(gap % base);
    gap = Math.floor(gap / base);
  }
  const told = digits.flatMap((digit) => unused.splice(digit, 1));
  return [unused, unused.toReversed()].map((last) => ({
    ...size,
    tiles: [...told, ...last].toSpliced(gap, 0, 0),
    gap,
  }));
}

/** The most moves that any board needs. */
export const farthestSmall = (size: Size, gapHome: number): number =>
  completeTable(size, gapHome).reduce((most, entry) => Math.max(most, entry)) - 1;

/** Draws uniformly among the boards at a distance, of which there must be some, and gives the way home. */
export function drawSmall(size: Size, gapHome: number, distance: number, random: Random): Direction[] {
  const table = completeTable(size, gapHome);
  const indexes: number[] = [];
  for (let at = table.indexOf(distance + 1); at >= 0; at = table.indexOf(distance + 1, at + 1)) indexes.push(at);
  const asUsual = (aimed: Board): Board => ({ ...aimed, tiles: aimed.tiles.map((t) => (t > gapHome ? t - 1 : t)) });
  const goal = asUsual(aimedGoal(size, gapHome));
  const boards = boardsAt(size, gapHome, indexes[randomBelow(random, indexes.length)]!);
  return wayDown(boards.find((aimed) => isSolvableTo(asUsual(aimed), goal))!);
}

/** The fewest moves that solve a small board. */
export const exactDistance = (board: Board): number => distanceOf(requireSolvable(board));

/** Every move that begins a shortest solution of a small board: none, if it is solved. */
export const bestMoves = (board: Board): Direction[] => movesDown(requireSolvable(board));

export const shortestSolution = (board: Board): Direction[] => wayDown(requireSolvable(board));
