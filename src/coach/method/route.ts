import { cellCount, DIRECTIONS, type Direction, type Size } from '../../puzzle/index.ts';
import { gapExits, WALL } from './grid.ts';

/**
 * The fewest moves that take one tile to a target while the fixed cells stay as they are.
 * Only the tile's cell and the gap's matter, so even 20×20 has just 160,000 states.
 * The search runs backwards from the targets, and only as far as a question needs.
 */
export class Route {
  readonly #cells: number;
  readonly #exits: Int16Array;
  /** Moves to go plus one, at `tile * cells + gap`; 0 where the search has not been. */
  readonly #depths: Uint16Array;
  readonly #queue: Int32Array;
  #head = 0;
  #tail = 0;

  constructor(size: Size, targets: readonly number[], fixed: readonly number[]) {
    this.#cells = cellCount(size);
    this.#exits = gapExits(size, fixed);
    this.#depths = new Uint16Array(this.#cells ** 2);
    this.#queue = new Int32Array(this.#cells ** 2);
    const closed = new Set(fixed);
    for (const target of targets.filter((cell) => !closed.has(cell))) {
      for (let gap = 0; gap < this.#cells; gap++) {
        if (gap === target || closed.has(gap)) continue;
        this.#depths[target * this.#cells + gap] = 1;
        this.#queue[this.#tail++] = target * this.#cells + gap;
      }
    }
  }

  #depthOf(wanted: number): number {
    const [cells, exits, depths, queue] = [this.#cells, this.#exits, this.#depths, this.#queue];
    let [head, tail] = [this.#head, this.#tail];
    while (depths[wanted] === 0 && head < tail) {
      const state = queue[head++]!;
      const tile = (state / cells) | 0;
      const gap = state - tile * cells;
      for (let exit = gap * 4; exit < gap * 4 + 4; exit++) {
        const cell = exits[exit]!;
        if (cell === WALL) continue;
        const next = (cell === tile ? gap : tile) * cells + cell;
        if (depths[next] !== 0) continue;
        depths[next] = depths[state]! + 1;
        queue[tail++] = next;
      }
    }
    [this.#head, this.#tail] = [head, tail];
    return depths[wanted]!;
  }

  /** The next move of a shortest route, moving the tile itself where that is one. None if there or cut off. */
  next(tile: number, gap: number): Direction | undefined {
    const depth = this.#depthOf(tile * this.#cells + gap);
    if (depth <= 1) return undefined;
    let best: Direction | undefined;
    for (const [index, direction] of DIRECTIONS.entries()) {
      const cell = this.#exits[gap * 4 + index]!;
      if (cell === WALL || this.#depths[(cell === tile ? gap : tile) * this.#cells + cell] !== depth - 1) continue;
      if (cell === tile) return direction;
      best ??= direction;
    }
    return best;
  }
}

export type RouteFinder = (targets: readonly number[], held?: number) => Route;

/** Makes each route once. `held` is one more cell to leave alone, besides the finished ones. */
export function routeFinder(size: Size, finished: readonly number[]): RouteFinder {
  const routes = new Map<string, Route>();
  return (targets, held) => {
    const key = `${targets}/${held}`;
    const route = routes.get(key) ?? new Route(size, targets, held === undefined ? finished : [...finished, held]);
    routes.set(key, route);
    return route;
  };
}
