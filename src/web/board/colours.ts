import { columnOf, rowOf, type Size } from '../../puzzle/index.ts';
import type { Scheme } from '../platform/preferences.ts';

/** Light enough for dark numbers, and apart for all three kinds of colour blindness. The tests measure both. */
export const TILE_COLOURS = ['#ff8d68', '#ffdd6b', '#3cbfa4', '#a9d6ff', '#ad8cf2', '#fbf1e0'] as const;

const AT_HOME = 2;
const AWAY = 5;

/** Two warm colours for the half that is sorted first, and two cool ones for the other. The longer side is halved first. */
function quarter({ width, height }: Size, row: number, column: number): number {
  const [lower, right] = [Number(row >= height / 2), Number(column >= width / 2)];
  return width > height ? right * 2 + lower : lower * 2 + right;
}

function band(scheme: Scheme, size: Size, tile: number, cell: number): number {
  const [row, column] = [rowOf(size, tile - 1), columnOf(size, tile - 1)];
  switch (scheme) {
    case 'rows':
      return row;
    case 'columns':
      return column;
    case 'fringe':
      return Math.min(row, column);
    case 'grids':
      return quarter(size, row, column);
    case 'home':
      return cell === tile - 1 ? AT_HOME : AWAY;
  }
}

export function tileColour(scheme: Scheme, size: Size, tile: number, cell: number): string {
  return TILE_COLOURS[band(scheme, size, tile, cell) % TILE_COLOURS.length]!;
}
