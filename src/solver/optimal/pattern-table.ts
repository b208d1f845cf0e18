// Builds the table of one pattern: for each zone and order, how many moves of the pattern's own tiles take them home.
//
// A move changes that distance by exactly one, so the table keeps only its second-lowest bit. That is enough to tell
// a step nearer from a step further.
import type { Work } from '../work.ts';
import { LANE_BITS, LANE_COUNT, laneTurns, NO_SHIFT, reverseShift, SHIFT_BITS, SHIFTS } from './orders.ts';
import { NO_MOVE } from './zones.ts';

/** The tables of one pattern. Patterns with as many tiles share all but `bits`. */
export interface PatternTables {
  readonly zones: Int32Array;
  /** How many entries of `moves` each zone has. */
  readonly edges: number;
  readonly moves: Int32Array;
  readonly shifts: Uint16Array;
  /** How many words of `bits` each zone has. */
  readonly words: number;
  readonly bits: Int32Array;
}

const ALL_LANES = (1 << LANE_COUNT) - 1;
const WORDS_PER_YIELD = 100_000;
/** Roughly how often the search comes back to a zone. It only paces the progress report. */
const VISITS_PER_TILE = 1.3;

/** `laneTurns` for eight lanes at once: at `turn << 10 | byte's place << 8 | byte`, where those lanes go. */
const BYTE_TURNS = /* @__PURE__ */ new Int32Array(24 << 10);

function fillByteTurns(): void {
  const turns = laneTurns();
  for (let index = 0; index < BYTE_TURNS.length; index++) {
    const byte = index & 255;
    if (byte === 0) continue;
    const lane = ((index >> 8) & 3) * 8 + 31 - Math.clz32(byte & -byte);
    BYTE_TURNS[index] = BYTE_TURNS[index & (index - 1)]! | (1 << turns[((index >> 10) << LANE_BITS) | lane]!);
  }
}

/** A breadth-first search from the goal, over a bit for each entry. */
class Flood {
  /** The distance at which each zone is next worth a visit, because a neighbour has grown. */
  readonly dueAt: Uint8Array;
  private readonly tables: PatternTables;
  private readonly seen: Int32Array;
  private readonly arriving: Int32Array;
  private readonly grewAt: Int16Array;
  private readonly isFull: Uint8Array;

  constructor(tables: PatternTables, goal: number) {
    const { zones, words, bits } = tables;
    this.tables = tables;
    this.seen = new Int32Array(bits.length);
    this.arriving = new Int32Array(words);
    this.dueAt = new Uint8Array(zones.length / 2);
    this.grewAt = new Int16Array(zones.length / 2).fill(-1);
    this.isFull = new Uint8Array(zones.length / 2);
    this.arriving[0] = 1;
    this.settle(goal, 0);
  }

  /** Finds the zone's entries at this distance, given all the nearer ones, and writes their bits. */
  grow(zone: number, distance: number): void {
    const { edges, moves } = this.tables;
    for (let edge = 0; edge < edges; edge++) {
      const move = moves[zone * edges + edge]!;
      if (move === NO_MOVE || this.grewAt[move >> SHIFT_BITS] !== distance - 1) continue;
      const shift = move & (SHIFTS - 1);
      if (shift === NO_SHIFT) this.gather(move >> SHIFT_BITS);
      else this.gatherShifted(move >> SHIFT_BITS, reverseShift(shift));
    }
    this.settle(zone, distance);
  }

  private gather(source: number): void {
    const { arriving, seen } = this;
    const { words } = this.tables;
    for (let word = 0, at = source * words; word < words; word++) arriving[word]! |= seen[at + word]!;
  }

  private gatherShifted(source: number, shift: number): void {
    const { arriving, seen } = this;
    const { words, shifts } = this.tables;
    for (let word = 0, at = source * words, row = shift * words; word < words; word++) {
      const lanes = seen[at + word]!;
      const order = shifts[row + word]!;
      const turn = (order & 31) << 10;
      arriving[order >> 5]! |=
        BYTE_TURNS[turn | (lanes & 255)]! |
        BYTE_TURNS[turn | 256 | ((lanes >> 8) & 255)]! |
        BYTE_TURNS[turn | 512 | (lanes >> 16)]!;
    }
  }

  private settle(zone: number, distance: number): void {
    const { arriving, seen } = this;
    const { words, bits, edges, moves } = this.tables;
    const bit = distance & 2 ? ALL_LANES : 0;
    let anyFresh = 0;
    let allSeen = ALL_LANES;
    for (let word = 0, at = zone * words; word < words; word++, at++) {
      const old = seen[at]!;
      const fresh = arriving[word]! & ~old;
      arriving[word] = 0;
      seen[at] = old | fresh;
      bits[at]! |= fresh & bit;
      anyFresh |= fresh;
      allSeen &= old | fresh;
    }
    if (anyFresh === 0) return;
    this.grewAt[zone] = distance;
    if (allSeen === ALL_LANES) this.isFull[zone] = 1;
    for (let edge = 0; edge < edges; edge++) {
      const move = moves[zone * edges + edge]!;
      if (move !== NO_MOVE && !this.isFull[move >> SHIFT_BITS]) this.dueAt[move >> SHIFT_BITS] = distance + 1;
    }
  }
}

/** Fills `tables.bits`. `onProgress` hears an estimate of the share done. */
export function* fillPatternTable(
  tables: PatternTables,
  tileCount: number,
  goalZone: number,
  onProgress: (done: number) => void,
): Work {
  fillByteTurns();
  const flood = new Flood(tables, goalZone);
  const { dueAt } = flood;
  const visitsPerYield = Math.ceil(WORDS_PER_YIELD / (tables.words + 2 * tables.edges));
  const expectedVisits = (tables.zones.length / 2) * tileCount * VISITS_PER_TILE;
  // Neighbouring zones have distances of opposite parity, so none is read in the round that writes it.
  for (let distance = 1, visits = 0; dueAt.includes(distance); distance++) {
    for (let zone = dueAt.indexOf(distance); zone >= 0; zone = dueAt.indexOf(distance, zone + 1)) {
      flood.grow(zone, distance);
      if (++visits % visitsPerYield !== 0) continue;
      onProgress(Math.min(visits / expectedVisits, 0.99));
      yield;
    }
  }
}
