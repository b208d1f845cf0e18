import { cellCount, columnOf, formatSize, rowOf, type Size } from '../../puzzle/index.ts';
import { mirrorCell } from '../grid.ts';
import { alongAxis, COLOURS } from './codes.ts';

/** Tables that lead to the goal by a last slide along a row. A last slide along a column is that of the mirror image. */
export interface Ending extends Size {
  readonly gapHome: number;
  /** Each gives the colour of every tile of the goal, in reading order. Together they tell all tiles apart. */
  readonly colourings: readonly (readonly number[])[];
}

export interface ColourPlan extends Size {
  readonly metric: 'slides';
  readonly name: string;
  /** Two, or one that also serves the mirror image. */
  readonly endings: readonly Ending[];
}

/** The colours of the cells of 4×4, the most useful first. They were chosen on seeded random boards. */
const FOUR_BY_FOUR = [
  '0000 1111 2222 3333',
  '0123 0123 0123 0123',
  '0000 1231 1232 1233',
  '0011 0011 2233 2233',
  '0111 0122 0322 0333',
];
const TABLES_FOR_A_PHONE = 2;

const coloursOf = (picture: string): number[] => [...picture.replaceAll(' ', '')].map(Number);

/** Bands along each axis, and stripes that tell the tiles of a band apart. */
function bandsAndStripes(size: Size, gap: number): number[][] {
  const cells = [...Array(cellCount(size)).keys()].filter((cell) => cell !== gap);
  const byColumns = cells.toSorted((a, b) => columnOf(size, a) - columnOf(size, b));
  const band = (place: number): number => Math.floor((place * COLOURS) / cells.length);
  return [
    cells.map((_, place) => band(place)),
    cells.map((cell) => band(byColumns.indexOf(cell))),
    cells.map((_, place) => place % COLOURS),
    cells.map((cell) => byColumns.indexOf(cell) % COLOURS),
  ];
}

export function colourPlanFor(size: Size, gapHome: number, isRoomy: boolean): ColourPlan {
  const gapLines = [rowOf(size, gapHome), columnOf(size, gapHome)];
  const axes = size.width === size.height && gapLines[0] === gapLines[1] ? [0] : [0, 1];
  const isFull = cellCount(size) === 16;
  const count = isRoomy ? Math.ceil(FOUR_BY_FOUR.length / axes.length) : TABLES_FOR_A_PHONE;
  const endings = axes.map((axis): Ending => {
    const shape = alongAxis(size, axis);
    const gap = (gapLines[axis]! + 1) * shape.width - 1;
    const colourings = isFull
      ? FOUR_BY_FOUR.slice(0, count).map((picture) => coloursOf(picture).toSpliced(gap, 1))
      : bandsAndStripes(shape, gap);
    return { ...shape, gapHome: axis === 0 ? gapHome : mirrorCell(size, gapHome), colourings };
  });
  const name = `${formatSize(size)}-slides-${gapHome}${isFull && isRoomy ? '-roomy' : ''}`;
  return { metric: 'slides', width: size.width, height: size.height, name, endings };
}
