// Which part of a large board is in sight. Lengths are shares of the whole board.
import { type Board, columnOf, rowOf } from '../../puzzle/index.ts';
import type { Point } from '../board/geometry.ts';

export interface Lens extends Point {
  /** How many times larger than the whole view. `x` and `y` are the top left corner. */
  readonly zoom: number;
}

export const WHOLE: Lens = { zoom: 1, x: 0, y: 0 };

const FEWEST_CELLS = 5;
/** Cells kept in sight on each side of the gap. */
const MARGIN = 2;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
const inside = ({ zoom, x, y }: Lens): Lens => ({ zoom, x: clamp(x, 0, 1 - 1 / zoom), y: clamp(y, 0, 1 - 1 / zoom) });

export const mostZoom = ({ width, height }: Board): number => Math.max(width, height) / FEWEST_CELLS;

/** Scales by `factor`, and brings the spot that showed at `from` in the window to `to`. */
export function pinched(lens: Lens, board: Board, factor: number, from: Point, to: Point = from): Lens {
  const zoom = clamp(lens.zoom * factor, 1, mostZoom(board));
  return inside({ zoom, x: lens.x + from.x / lens.zoom - to.x / zoom, y: lens.y + from.y / lens.zoom - to.y / zoom });
}

/** Pans as little as keeps the gap and its neighbours in sight. */
export function following({ zoom, x, y }: Lens, board: Board): Lens {
  function along(start: number, cell: number, cells: number): number {
    const margin = clamp((cells / zoom - 1) / 2, 0, MARGIN);
    return clamp(start, (cell + 1 + margin) / cells - 1 / zoom, (cell - margin) / cells);
  }
  const { width, height, gap } = board;
  return inside({ zoom, x: along(x, columnOf(board, gap), width), y: along(y, rowOf(board, gap), height) });
}
