import { type Board, cellCount, makeBoard } from '../../puzzle/index.ts';
import { exactDistance, isSmall } from '../../solver/index.ts';
import { gapExits, WALL } from '../method/grid.ts';
import type { Lesson } from './lesson.ts';

export type Distance = (board: Board) => number;

/**
 * Breadth-first search back from a partial goal. A state is the gap's cell and each goal tile's, as the digits of
 * one number. Four tiles on 4×4, the most that a lesson asks for, make 524,160 states.
 */
function partialDistance({ size, given = [] }: Lesson, goal: readonly number[]): Distance {
  const cells = cellCount(size);
  const fixed = given.map((tile) => tile - 1);
  const exits = gapExits(size, fixed);
  const stateOf = (gap: number, places: readonly number[]): number =>
    places.reduce((state, cell) => state * cells + cell, 0) * cells + gap;
  const depths = new Uint8Array(cells ** (goal.length + 1));
  const queue = new Int32Array(depths.length);
  let tail = 0;

  const homes = goal.map((tile) => tile - 1);
  for (let gap = 0; gap < cells; gap++) {
    if (homes.includes(gap) || fixed.includes(gap)) continue;
    queue[tail++] = stateOf(gap, homes);
    depths[stateOf(gap, homes)] = 1;
  }
  for (let head = 0; head < tail; head++) {
    const state = queue[head]!;
    const gap = state % cells;
    for (let exit = gap * 4; exit < gap * 4 + 4; exit++) {
      const cell = exits[exit]!;
      if (cell === WALL) continue;
      let next = state + cell - gap;
      for (let digit = cells; digit < depths.length; digit *= cells) {
        if (((state / digit) | 0) % cells === cell) next += (gap - cell) * digit;
      }
      if (depths[next] !== 0) continue;
      depths[next] = depths[state]! + 1;
      queue[tail++] = next;
    }
  }
  return ({ gap, tiles }) =>
    depths[
      stateOf(
        gap,
        goal.map((tile) => tiles.indexOf(tile)),
      )
    ]! - 1;
}

/** Below the given rows lies a smaller puzzle of the ordinary kind. */
function wholeDistance({ size, given = [] }: Lesson): Distance | undefined {
  const rest = { width: size.width, height: size.height - given.length / size.width };
  if (!isSmall(rest)) return undefined;
  const renumber = (tile: number): number => (tile === 0 ? 0 : tile - given.length);
  return ({ tiles }) => exactDistance(makeBoard(rest, tiles.slice(given.length).map(renumber)));
}

const known = new WeakMap<Lesson, Distance | undefined>();

/** The fewest moves to a lesson's goal, the given tiles staying put. None for a whole 4×4, which takes the solver. */
export function distanceFor(lesson: Lesson): Distance | undefined {
  if (!known.has(lesson)) known.set(lesson, lesson.goal ? partialDistance(lesson, lesson.goal) : wholeDistance(lesson));
  return known.get(lesson);
}
