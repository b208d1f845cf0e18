// Slides along rows and slides along columns take turns, so the search does not visit boards but "lines": a line is all
// the boards that one slide along the gap's row leads to (axis 0), or along its column (axis 1). Those boards have
// their tiles in one order, read along that axis. So a line is its number, and that order.
//
// The tables see each tile as one of four colours. A "code" is an order of colours, two bits each, the first lowest.
import { cellCount, type Size } from '../../puzzle/index.ts';
import { mirrorCell } from '../grid.ts';

export const COLOURS = 4;

export const codeOf = (colours: readonly number[]): number =>
  colours.reduceRight((code, colour) => (code << 2) | colour, 0);

/** The board as it is read along an axis: its rows are that axis's lines. */
export const alongAxis = ({ width, height }: Size, axis: number): Size =>
  axis === 0 ? { width, height } : { width: height, height: width };

/** Where a line's bits begin, counted in lines: the rows come first, and then the columns. */
export const firstLine = (size: Size, axis: number): number => axis * size.height;

/** At `axis << 10 | byte's place << 8 | byte`: where four cells' colours go, when read along the other axis. */
export function flipTable(size: Size): Int32Array {
  return new Int32Array(2 << 10).map((_, index) => {
    let flipped = 0;
    for (let at = 0, cell = ((index >> 8) & 3) * 4; at < 4 && cell < cellCount(size); at++, cell++) {
      flipped |= ((index >> (2 * at)) & 3) << (2 * mirrorCell(alongAxis(size, index >> 10), cell));
    }
    return flipped;
  });
}

/** The bits of a code that come before a cell. */
export const before = (cell: number): number => ~(-1 << (2 * cell));

/** The code of the line that crosses this one at the gap. The gap's cell is given by `before`, along each axis. */
export function crossCode(flips: Int32Array, axis: number, code: number, here: number, there: number): number {
  const cells = (code & here) | ((code & ~here) << 2);
  const table = axis << 10;
  const flipped =
    flips[table | (cells & 255)]! |
    flips[table | 256 | ((cells >> 8) & 255)]! |
    flips[table | 512 | ((cells >> 16) & 255)]! |
    flips[table | 768 | (cells >>> 24)]!;
  return (flipped & there) | ((flipped & ~there) >>> 2);
}

/** How many of each colour the first tiles of a code have, four bits a colour. */
function tallyOf(code: number, tileCount: number): number {
  let tally = 0;
  for (let tile = 0; tile < tileCount; tile++) tally += 1 << (4 * ((code >> (2 * tile)) & 3));
  return tally;
}

/** The low halves of codes. Those with the same tally of colours are a group. */
export class LowHalves {
  readonly bits: number;
  /** Each half's place in its group. */
  readonly ranks: Uint16Array;
  /** The halves, group by group. */
  readonly sorted: Uint16Array;
  private readonly tileCount: number;
  private readonly groups = new Map<number, { start: number; length: number }>();

  constructor(size: Size) {
    this.tileCount = cellCount(size) - 1;
    this.bits = 2 * Math.ceil(this.tileCount / 2);
    const members = new Map<number, number[]>();
    this.ranks = new Uint16Array(1 << this.bits).map((_, half) => {
      const tally = tallyOf(half, this.bits / 2);
      if (!members.has(tally)) members.set(tally, []);
      return members.get(tally)!.push(half) - 1;
    });
    this.sorted = new Uint16Array(this.ranks.length);
    let start = 0;
    for (const [tally, halves] of members) {
      this.groups.set(tally, { start, length: halves.length });
      this.sorted.set(halves, start);
      start += halves.length;
    }
  }

  numberOf({ starts }: Blocks, code: number): number {
    return starts[code >> this.bits]! + this.ranks[code & ((1 << this.bits) - 1)]!;
  }

  /** Numbers the codes that have the colours of this one: a block of whole words for each high half. */
  blocksOf(code: number): Blocks {
    const highTiles = this.tileCount - this.bits / 2;
    const total = tallyOf(code, this.tileCount);
    const groups = Array.from({ length: 4 ** highTiles }, (_, high) =>
      this.groups.get(total - tallyOf(high, highTiles)),
    );
    const starts = new Int32Array(groups.length + 1);
    groups.forEach((group, high) => {
      starts[high + 1] = starts[high]! + Math.ceil((group?.length ?? 0) / 32) * 32;
    });
    return { groups, starts, words: starts.at(-1)! / 32 };
  }
}

export interface Blocks {
  /** For each high half, the part of `sorted` that can go with it. */
  readonly groups: readonly ({ readonly start: number; readonly length: number } | undefined)[];
  /** The number of the first code with each high half. */
  readonly starts: Int32Array;
  /** How many words hold a bit for each code. */
  readonly words: number;
}

/** What it takes to number and cross the codes of one size. */
export interface Coder {
  readonly halves: LowHalves;
  readonly flips: Int32Array;
}
