// Numbers the orders in which a pattern's tiles can stand, read row by row.
//
// An order is `word << 5 | lane`. The lane tells the order of the first four tiles among themselves, and the word
// tells the rest. A move sends all 24 lanes of a word to one other word, so tables are built 24 entries at a time.
import { bitCount } from '../bits.ts';
import type { Work } from '../work.ts';

const LANE_TILES = 4;
export const LANE_BITS = 5;
export const LANE_MASK = (1 << LANE_BITS) - 1;

/** A shift names what a move does to an order: `first slot * 8 + tiles passed * 2 + backwards`, passing 1 to 4. */
export const SHIFT_BITS = 6;
export const SHIFTS = 1 << SHIFT_BITS;
export const NO_SHIFT = 0;
export const reverseShift = (shift: number): number => shift ^ 1;

/** The shift made by moving a tile between neighbouring cells, where `cells` has a bit for each tile of the pattern. */
export function shiftOf(cells: number, from: number, to: number): number {
  const before = bitCount(cells & ((1 << from) - 1));
  const after = bitCount((cells ^ (1 << from)) & ((1 << to) - 1));
  if (before === after) return NO_SHIFT;
  return Math.min(before, after) * 8 + Math.abs(after - before) * 2 + (after < before ? 1 : 0);
}

const firstSlot = (shift: number): number => (shift - 2) >> 3;
const lastSlot = (shift: number): number => (shift >> 1) - 3 * firstSlot(shift);

function shifted(tiles: readonly number[], shift: number): number[] {
  if (shift === NO_SHIFT) return [...tiles];
  const [first, last] = [firstSlot(shift), lastSlot(shift)];
  const [from, to] = shift & 1 ? [last, first] : [first, last];
  return tiles.toSpliced(from, 1).toSpliced(to, 0, tiles[from]!);
}

/** Numbers a list by where its tiles from `least` upwards stand among the lower ones. The sorted list is 0. */
function rank(tiles: readonly number[], least: number): number {
  let number = 0;
  for (let tile = least; tile < tiles.length; tile++) {
    let lowerAfter = 0;
    for (let slot = tiles.indexOf(tile); slot < tiles.length; slot++) if (tiles[slot]! < tile) lowerAfter++;
    number = number * (tile + 1) + lowerAfter;
  }
  return number;
}

/** Every way to insert the tiles from `start.length` up to `count`, in the order of `rank`. */
function insertions(start: readonly number[], count: number): (readonly number[])[] {
  const tile = start.length;
  if (tile >= count) return [start];
  const places = Array.from({ length: tile + 1 }, (_, lowerAfter) => tile - lowerAfter);
  return places.flatMap((slot) => insertions(start.toSpliced(slot, 0, tile), count));
}

/** The order of a pattern whose tiles are numbered from 0. */
export function orderOf(tiles: readonly number[]): number {
  const laneTiles = tiles.filter((tile) => tile < LANE_TILES);
  // A pattern of under four tiles counts as followed by the missing ones, which never move.
  while (laneTiles.length < LANE_TILES) laneTiles.push(laneTiles.length);
  return (rank(tiles, LANE_TILES) << LANE_BITS) | rank(laneTiles, 0);
}

export const wordCount = (tileCount: number): number =>
  tileCount <= LANE_TILES ? 1 : tileCount * wordCount(tileCount - 1);

export const LANE_COUNT = 24;

let knownTurns: Uint8Array | undefined;

/** At `a << 5 | b`: the lane that lane `b` becomes under a shift that turns lane 0 into lane `a`. */
export function laneTurns(): Uint8Array {
  if (knownTurns) return knownTurns;
  const lanes = insertions([], LANE_TILES);
  const turns = new Uint8Array(LANE_COUNT << LANE_BITS);
  lanes.forEach((slots, a) => {
    lanes.forEach((tiles, b) => {
      const moved = slots.map((slot) => tiles[slot]!);
      turns[(a << LANE_BITS) | b] = rank(moved, 0);
    });
  });
  knownTurns = turns;
  return turns;
}

/** Writes what lane 0 of each word becomes under each shift, at `shift * wordCount + word`. */
export function* fillShiftTable(tileCount: number, table: Uint16Array): Work {
  const words = insertions([0, 1, 2, 3].slice(0, tileCount), tileCount);
  for (let shift = 0; shift < SHIFTS; shift++) {
    if (shift < 2 ? shift !== NO_SHIFT : lastSlot(shift) >= tileCount) continue;
    words.forEach((tiles, word) => {
      table[shift * words.length + word] = orderOf(shifted(tiles, shift));
    });
    yield;
  }
}

/** What an order becomes, given what lane 0 of its word does. */
export const orderAfter = (order: number, laneZero: number): number =>
  (laneZero & ~LANE_MASK) | laneTurns()[((laneZero & LANE_MASK) << LANE_BITS) | (order & LANE_MASK)]!;
