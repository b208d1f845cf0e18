import type { Size } from '../../puzzle/index.ts';

/** The top row or left column of the part of the board that is still unsolved. */
export interface Line {
  /** Its cells, from the corner outwards. */
  readonly cells: readonly number[];
  /** What to add to a cell to step from the line into the rest. */
  readonly inwards: number;
}

export interface Peeling {
  readonly lines: readonly Line[];
  /** The cells of the rectangle left over at the bottom right. */
  readonly rest: readonly number[];
}

/** Peels off lines, always the shorter one so that the rest stays near square, until `restCells` or fewer remain. */
export function peel(size: Size, restCells: number): Peeling {
  const lines: Line[] = [];
  let { width, height } = size;
  let corner = 0;
  while (width * height > restCells) {
    const isRow = height >= width;
    const [along, inwards] = isRow ? [1, size.width] : [size.width, 1];
    lines.push({ cells: Array.from({ length: isRow ? width : height }, (_, at) => corner + at * along), inwards });
    corner += inwards;
    if (isRow) height--;
    else width--;
  }
  const cellAt = (at: number): number => corner + Math.floor(at / width) * size.width + (at % width);
  return { lines, rest: Array.from({ length: width * height }, (_, at) => cellAt(at)) };
}
