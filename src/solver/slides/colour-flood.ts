// Builds the table of one colouring: for each line, how many crossings lead from it to the goal's row.
//
// A crossing changes that distance by exactly one, so the table keeps only its second-lowest bit.
import type { Size } from '../../puzzle/index.ts';
import { bitCount, lowestBit } from '../bits.ts';
import type { Work } from '../work.ts';
import { alongAxis, type Blocks, before, crossCode, firstLine, flipTable, type LowHalves } from './codes.ts';

const BLOCKS_PER_YIELD = 256;
/** Looking back from an unseen line is cheaper than going on from a newly seen one, as it stops at the first hit. */
const LOOK_BACK_COST = 0.6;

/** A breadth-first search from the goal, over a bit for each line. */
export class ColourFlood {
  private readonly size: Size;
  private readonly halves: LowHalves;
  private readonly flips: Int32Array;
  /** By the gap's cell along each axis: what each of the sorted low halves adds to the crossing code. */
  private readonly crossedHalves: Int32Array[][];
  /** The ranks of the codes in hand. */
  private readonly listed: Int32Array;
  private blocks!: Blocks;
  private readonly seen: Int32Array;
  /** The lines at the newest distance, and those that they reach. */
  private readonly fresh: Int32Array;

  /** `words` is the length of the longest table that it will fill. */
  constructor(size: Size, halves: LowHalves, words: number) {
    this.seen = new Int32Array(words);
    this.fresh = new Int32Array(words);
    this.size = size;
    this.halves = halves;
    this.flips = flipTable(size);
    this.listed = new Int32Array(halves.sorted.length + 32);
    this.crossedHalves = [[], []];
  }

  /** Fills `bits`. `onProgress` hears the share done. */
  *fill(bits: Int32Array, goalRow: number, goal: number, onProgress: (done: number) => void): Work {
    const { size, halves } = this;
    this.blocks = halves.blocksOf(goal);
    const { words, groups } = this.blocks;
    this.seen.fill(0);
    const codeCount = groups.reduce((sum, group) => sum + (group?.length ?? 0), 0);
    const unseen = [size.height * codeCount, size.width * codeCount];
    const total = unseen[0]! + unseen[1]!;
    const number = halves.numberOf(this.blocks, goal);
    this.fresh[goalRow * words + (number >> 5)] = 1 << number;

    for (let distance = 0; ; distance++) {
      const axis = distance & 1;
      const first = firstLine(size, axis) * words;
      const end = first + alongAxis(size, axis).height * words;
      const count = this.settle(bits, first, end, distance & 2 ? -1 : 0);
      if (count === 0) return;
      unseen[axis]! -= count;
      onProgress(1 - (unseen[0]! + unseen[1]!) / total);
      const looksBack = unseen[1 - axis]! * LOOK_BACK_COST < count;
      yield* this.sweep(looksBack ? 1 - axis : axis, looksBack);
      this.fresh.fill(0, first, end);
    }
  }

  /** Keeps the fresh bits that were not seen before, writes them in the table, and counts them. */
  private settle(bits: Int32Array, first: number, end: number, bit: number): number {
    const { seen, fresh } = this;
    let count = 0;
    for (let word = first; word < end; word++) {
      if (fresh[word] === 0) continue;
      const lines = fresh[word]! & ~seen[word]!;
      fresh[word] = lines;
      seen[word]! |= lines;
      bits[word]! |= lines & bit;
      count += bitCount(lines);
    }
    return count;
  }

  private *sweep(axis: number, looksBack: boolean): Work {
    const { length } = this.blocks.groups;
    for (let line = 0; line < alongAxis(this.size, axis).height; line++) {
      for (let high = 0; high < length; high += BLOCKS_PER_YIELD) {
        this.sweepBlocks(axis, line, high, Math.min(length, high + BLOCKS_PER_YIELD), looksBack);
        yield;
      }
    }
  }

  private sweepBlocks(axis: number, line: number, firstHigh: number, endHigh: number, looksBack: boolean): void {
    const { size, halves, flips, listed, fresh } = this;
    const { words, starts, groups } = this.blocks;
    const { width, height } = alongAxis(size, axis);
    for (let high = firstHigh; high < endHigh; high++) {
      const group = groups[high];
      if (!group) continue;
      const block = (firstLine(size, axis) + line) * words + (starts[high]! >> 5);
      const end = block + ((group.length + 31) >> 5);
      const source = looksBack ? this.seen : fresh;
      let count = this.list(source, block, end, looksBack ? -1 : 0);
      // The last word of a block has bits to spare, which are never seen.
      if (looksBack) count -= -group.length & 31;
      for (let place = 0; place < width && count > 0; place++) {
        const here = before(line * width + place);
        const there = before(place * height + line);
        this.crossedHalves[axis]![line * width + place] ??= Int32Array.from(halves.sorted, (half) =>
          crossCode(flips, axis, half, here, there),
        );
        const lows = this.crossedHalves[axis]![line * width + place]!;
        const crossedHigh = crossCode(flips, axis, high << halves.bits, here, there);
        const target = (firstLine(size, 1 - axis) + place) * words;
        if (looksBack) count = this.keepUnreached(count, lows, group.start, crossedHigh, target);
        else this.reach(count, lows, group.start, crossedHigh, target);
      }
      if (!looksBack) continue;
      for (let word = block; word < end; word++) fresh[word] = -1;
      fresh[end - 1] = -1 >>> -group.length;
      for (let at = 0; at < count; at++) fresh[block + (listed[at]! >> 5)]! &= ~(1 << listed[at]!);
    }
  }

  /** Lists the bits that are set in a block, after `invert` is applied to each word. */
  private list(source: Int32Array, first: number, end: number, invert: number): number {
    const { listed } = this;
    let count = 0;
    for (let word = first; word < end; word++) {
      for (let bits = source[word]! ^ invert; bits !== 0; bits &= bits - 1) {
        listed[count++] = ((word - first) << 5) | lowestBit(bits);
      }
    }
    return count;
  }

  private reach(count: number, lows: Int32Array, group: number, high: number, target: number): void {
    const { listed, fresh } = this;
    const { starts } = this.blocks;
    const { ranks, bits } = this.halves;
    const mask = (1 << bits) - 1;
    for (let at = 0; at < count; at++) {
      const code = high | lows[(group + listed[at]!) | 0]!;
      const number = (starts[code >> bits]! + ranks[code & mask]!) | 0;
      fresh[(target + (number >> 5)) | 0]! |= 1 << number;
    }
  }

  private keepUnreached(count: number, lows: Int32Array, group: number, high: number, target: number): number {
    const { listed, seen } = this;
    const { starts } = this.blocks;
    const { ranks, bits } = this.halves;
    const mask = (1 << bits) - 1;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const rank = listed[at]!;
      const code = high | lows[(group + rank) | 0]!;
      const number = (starts[code >> bits]! + ranks[code & mask]!) | 0;
      listed[kept] = rank;
      kept = (kept + (~(seen[(target + (number >> 5)) | 0]! >> number) & 1)) | 0;
    }
    return kept;
  }
}
