import { cellCount, columnOf, DIRECTIONS, gapStep, reach, type Size } from '../../puzzle/index.ts';

export const WALL = -1;

/** Where each move takes the gap, at `cell * 4 + index` into `DIRECTIONS`; `WALL` at an edge or a fixed cell. */
export function gapExits(size: Size, fixed: readonly number[] = []): Int16Array {
  const closed = new Set(fixed);
  const exits = new Int16Array(cellCount(size) * 4).fill(WALL);
  for (let gap = 0; gap < cellCount(size); gap++) {
    const empty = { width: size.width, height: size.height, tiles: [], gap };
    DIRECTIONS.forEach((direction, index) => {
      const next = gap + gapStep(size, direction);
      if (reach(empty, direction) > 0 && !closed.has(next)) exits[gap * 4 + index] = next;
    });
  }
  return exits;
}

/** The cells of a shortest walk of the gap that avoids `fixed`, without its start. */
export function gapWalk(size: Size, from: number, to: number, fixed: readonly number[]): number[] | undefined {
  const exits = gapExits(size, fixed);
  const walks = new Map<number, number[]>([[from, []]]);
  for (const [cell, walk] of walks) {
    if (cell === to) return walk;
    for (const next of exits.subarray(cell * 4, cell * 4 + 4)) {
      if (next !== WALL && !walks.has(next)) walks.set(next, [...walk, next]);
    }
  }
  return undefined;
}

export type Side = 'above' | 'below' | 'left' | 'right';

/** On which side of `of` its neighbour `cell` lies. */
export function sideOf(size: Size, cell: number, of: number): Side {
  if (columnOf(size, cell) === columnOf(size, of)) return cell < of ? 'above' : 'below';
  return cell < of ? 'left' : 'right';
}
