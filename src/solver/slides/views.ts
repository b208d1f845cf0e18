// A view is a board as one table sees it, plain or flipped left to right. The flip leaves the goal's row where it is,
// so one table serves both.
import { type Board, columnOf, rowOf, type Size } from '../../puzzle/index.ts';
import { mirrorCell } from '../grid.ts';
import { alongAxis, type Blocks, before, type Coder, codeOf, crossCode, firstLine } from './codes.ts';
import type { Ending } from './colourings.ts';

export interface ColourTable extends Blocks {
  /** The colour of each tile of the goal, in reading order. */
  readonly colours: readonly number[];
  readonly bits: Int32Array;
}

export interface View extends ColourTable {
  readonly isFlipped: boolean;
  /** The colour of each tile of an aimed board, by its number. */
  readonly tileColours: readonly number[];
}

/** A board's line in one view. */
export interface Sighting {
  readonly code: number;
  readonly distance: number;
}

export const cellInView = (size: Size, isFlipped: boolean, cell: number): number =>
  isFlipped ? cell + size.width - 1 - 2 * columnOf(size, cell) : cell;

export function viewsOf(ending: Ending, tables: readonly ColourTable[]): View[] {
  const { width, height, gapHome } = ending;
  const slots = [...Array(width * height - 1).keys()];
  const rowStart = (row: number): number => row * width - (row > rowOf(ending, gapHome) ? 1 : 0);
  const flipped = Array.from({ length: height }, (_, row) => slots.slice(rowStart(row), rowStart(row + 1)).reverse());
  // Two views that group the tiles alike give the same distances.
  const byGrouping = new Map<string, View>();
  for (const order of [slots, flipped.flat()]) {
    for (const table of tables) {
      const colours = order.map((slot) => table.colours[slot]!);
      const grouping = colours.map((colour) => colours.indexOf(colour)).join();
      const tileColours = [0, ...colours.toSpliced(gapHome, 0, 0)];
      if (!byGrouping.has(grouping)) byGrouping.set(grouping, { ...table, isFlipped: order !== slots, tileColours });
    }
  }
  return [...byGrouping.values()];
}

/** A table holds one bit of each distance, so the whole is found by walking downhill to the goal. */
export function sight({ halves, flips }: Coder, view: View, aimed: Board, firstAxis: number): Sighting {
  const read = [...aimed.tiles];
  aimed.tiles.forEach((tile, cell) => {
    const seen = cellInView(aimed, view.isFlipped, cell);
    read[firstAxis === 0 ? seen : mirrorCell(aimed, seen)] = tile;
  });
  const bitOf = (axis: number, line: number, code: number): number => {
    const number = halves.numberOf(view, code);
    return (view.bits[(firstLine(aimed, axis) + line) * view.words + (number >> 5)]! >> number) & 1;
  };
  const first = codeOf(read.filter((tile) => tile !== 0).map((tile) => view.tileColours[tile]!));
  let code = first;
  let line = rowOf(alongAxis(aimed, firstAxis), read.indexOf(0));
  const modFour = bitOf(firstAxis, line, code) * 2 + firstAxis;
  let distance = 0;
  for (let place = 0, { width, height } = alongAxis(aimed, firstAxis); place < width; place++) {
    const axis = (firstAxis + distance) & 1;
    const next = crossCode(flips, axis, code, before(line * width + place), before(place * height + line));
    if (bitOf(1 - axis, place, next) !== (((modFour - distance - 1) >> 1) & 1)) continue;
    [width, height] = [height, width];
    code = next;
    line = place;
    place = -1;
    distance++;
  }
  return { code: first, distance };
}
