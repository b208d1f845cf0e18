import { columnOf, rowOf, type Size } from '../../puzzle/index.ts';
import type { Scheme } from '../profile/settings.ts';

/** Light enough for dark numbers, and apart for all three kinds of colour blindness. The tests measure both. */
export const TILE_COLOURS = ['#ff8d68', '#ffdd6b', '#3cbfa4', '#a9d6ff', '#ad8cf2', '#fbf1e0'] as const;

const AT_HOME = 2;
const AWAY = 5;

function band(scheme: Scheme, size: Size, tile: number, cell: number): number {
  const [row, column] = [rowOf(size, tile - 1), columnOf(size, tile - 1)];
  switch (scheme) {
    case 'rows':
      return row;
    case 'columns':
      return column;
    case 'fringe':
      return Math.min(row, column);
    case 'home':
      return cell === tile - 1 ? AT_HOME : AWAY;
  }
}

export function tileColour(scheme: Scheme, size: Size, tile: number, cell: number): string {
  return TILE_COLOURS[band(scheme, size, tile, cell) % TILE_COLOURS.length]!;
}
