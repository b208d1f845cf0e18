// A table serves its own pattern, and also every pattern that a flip or turn of the board lays onto that one. So a few
// tables make many partitions of the tiles, each of which gives a lower bound.
import { cellCount, columnOf, rowOf, type Size } from '../../puzzle/index.ts';
import { MOST_PARTS } from './patterns.ts';
import { maskOf, type Tables } from './tables.ts';
import { findZone } from './zones.ts';

export interface Part {
  /** The index of its table. */
  readonly pattern: number;
  /** Where each cell of the board lies in the table. */
  readonly cells: readonly number[];
  /** Its tiles, in the order of the table's. */
  readonly tiles: readonly number[];
}

/** Up to four parts that hold each tile once, so that their distances add up. */
export type Partition = readonly Part[];
export type Pair = readonly [Partition, Partition];

/** The board as it is, then mirrored about its diagonal if it is square, and then each of those flipped. */
function symmetriesOf(size: Size): number[][] {
  const { width, height } = size;
  return [0, 1, 2, 3].flatMap((flips) =>
    (width === height ? [false, true] : [false]).map((isMirrored) =>
      Array.from({ length: cellCount(size) }, (_, cell) => {
        const column = flips & 1 ? width - 1 - columnOf(size, cell) : columnOf(size, cell);
        const row = flips & 2 ? height - 1 - rowOf(size, cell) : rowOf(size, cell);
        return isMirrored ? column * width + row : row * width + column;
      }),
    ),
  );
}

const homesOf = (tiles: readonly number[]): number => maskOf(tiles.map((tile) => tile - 1));

/** A table fits only where the gap's home falls in the region that it was built for. */
function partsFor({ plan, patterns }: Tables, cells: readonly number[]): Part[] {
  return plan.patterns.flatMap((tiles, pattern) => {
    const { zones } = patterns[pattern]!;
    const region = zones[findZone(zones, homesOf(tiles), plan.gapHome) * 2 + 1]!;
    if (!(region & (1 << cells[plan.gapHome]!))) return [];
    return { pattern, cells, tiles: tiles.map((tile) => cells.indexOf(tile - 1) + 1) };
  });
}

function coversOf(free: number, parts: readonly Part[]): Partition[] {
  if (free === 0) return [[]];
  return parts
    .filter(({ tiles }) => (homesOf(tiles) & ~free) === 0 && homesOf(tiles) & free & -free)
    .flatMap((part) => coversOf(free ^ homesOf(part.tiles), parts).map((rest) => [part, ...rest]));
}

/** The plan's first patterns, and their mirror image. If the goal is not its own mirror image, both are alike. */
export function usualPair(tables: Tables): Pair {
  const { width, height, gapHome } = tables.plan;
  const [plain, mirrored] = symmetriesOf(tables.plan) as [number[], number[]];
  const partitionBy = (cells: number[]): Partition => partsFor(tables, cells).slice(0, MOST_PARTS);
  return [partitionBy(plain), partitionBy(width === height && mirrored[gapHome] === gapHome ? mirrored : plain)];
}

/** Every partition that the tables make. */
export function partitionsOf(tables: Tables): Partition[] {
  const parts = symmetriesOf(tables.plan).flatMap((cells) => partsFor(tables, cells));
  const distinct = [...new Map(parts.map((part) => [homesOf(part.tiles), part])).values()];
  const covers = coversOf((2 ** cellCount(tables.plan) - 1) ^ (1 << tables.plan.gapHome), distinct);
  return covers.filter(({ length }) => length <= MOST_PARTS);
}
