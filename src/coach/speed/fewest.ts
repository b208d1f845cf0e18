// The fewest moves for one phase. The solver cannot say, because the tiles left for later may end up anywhere.
// This is IDA* over the phase's own tiles, bounded by exact tables for a few of them at a time.
import { type Board, cellDistance, columnOf, rowOf, type Size } from '../../puzzle/index.ts';
import { gapExits, WALL } from '../method/grid.ts';
import { type Phase, REST } from './phases.ts';

/** A table follows as many tiles as fit in this many bytes, but four at least. */
const TABLE_SIZE = 3_200_000;
const TABLES = 3;

/** A state of a table is a number with a digit for the gap's place, and one for each of its tiles'. */
interface Table {
  /** What each of the phase's tiles counts for in a state; 0 for those that the table does not follow. */
  readonly weights: readonly number[];
  /** Moves to go, plus one. */
  readonly depths: Uint8Array;
}

/** A search beyond these limits may take minutes. Within them it takes about a second at worst. */
export function canProve({ way, zones, zonesBefore }: Phase): boolean {
  const restOf = (all: readonly number[]): number => all.filter((zone) => zone === REST).length;
  const places = restOf(zonesBefore);
  const tiles = places - Math.max(1, restOf(zones));
  return way !== 'grids' && places <= 25 && tiles <= (places <= 12 ? 9 : places <= 16 ? 7 : 5);
}

function buildTable(exits: Int16Array, homes: readonly number[], from: number, count: number): Table {
  const places = exits.length / 4;
  const weights = homes.map((_, tile) => (tile >= from && tile < from + count ? places ** (tile - from + 1) : 0));
  const depths = new Uint8Array(places ** (count + 1));
  const queue = new Int32Array(depths.length);
  const goal = homes.reduce((state, home, tile) => state + home * weights[tile]!, 0);
  const taken = homes.slice(from, from + count);
  let tail = 0;
  for (let gap = 0; gap < places; gap++) {
    if (!taken.includes(gap)) depths[(queue[tail++] = goal + gap)] = 1;
  }
  for (let head = 0; head < tail; head++) {
    const state = queue[head]!;
    const gap = state % places;
    for (let exit = gap * 4; exit < gap * 4 + 4; exit++) {
      const place = exits[exit]!;
      if (place === WALL) continue;
      let next = state + place - gap;
      for (let weight = places; weight < depths.length; weight *= places) {
        if (((state / weight) | 0) % places === place) next += (gap - place) * weight;
      }
      if (depths[next] === 0) depths[(queue[tail++] = next)] = depths[state]! + 1;
    }
  }
  return { weights, depths };
}

/** `at` holds, for each place, which of the phase's tiles stands there, or -1. */
function search(rest: Size, homes: readonly number[], tables: readonly Table[], at: number[], start: number): number {
  const exits = gapExits(rest);
  const away = homes.map((home) => at.map((_, place) => cellDistance(rest, place, home)));
  const sum = (term: (tile: number, place: number) => number): number =>
    at.reduce((total, tile, place) => (tile < 0 ? total : total + term(tile, place)), 0);
  const states = tables.map(({ weights }) => sum((tile, place) => weights[tile]! * place));

  function move(tile: number, from: number, to: number): void {
    at[from] = -1;
    at[to] = tile;
    for (let table = 0; table < tables.length; table++) states[table]! += tables[table]!.weights[tile]! * (to - from);
  }

  function reaches(gap: number, cameFrom: number, distance: number, left: number): boolean {
    if (distance === 0) return true;
    if (distance > left) return false;
    for (let table = 0; table < tables.length; table++) {
      if (tables[table]!.depths[states[table]! + gap]! - 1 > left) return false;
    }
    for (let exit = gap * 4; exit < gap * 4 + 4; exit++) {
      const place = exits[exit]!;
      if (place === WALL || place === cameFrom) continue;
      const tile = at[place]!;
      if (tile >= 0) move(tile, place, gap);
      if (reaches(place, gap, distance + (tile < 0 ? 0 : away[tile]![gap]! - away[tile]![place]!), left - 1))
        return true;
      if (tile >= 0) move(tile, gap, place);
    }
    return false;
  }

  const distance = sum((tile, place) => away[tile]![place]!);
  let bound = distance;
  while (!reaches(start, WALL, distance, bound)) bound++;
  return bound;
}

/**
 * Builds the tables for a phase that `canProve`, and returns what counts its fewest moves from a solvable board on which
 * the earlier phases are done, and stay untouched.
 */
export function phaseProver(size: Size, phase: Phase): (board: Board) => number {
  // The cells in play make a rectangle, in which they are called places.
  const cells = phase.zonesBefore.flatMap((zone, cell) => (zone === REST ? [cell] : []));
  const rest = { width: size.width - columnOf(size, cells[0]!), height: size.height - rowOf(size, cells[0]!) };
  const along = (place: number): number => columnOf(rest, place) - rowOf(rest, place);
  const homes = [...cells.keys()]
    .filter((place) => place < cells.length - 1 && phase.zones[cells[place]!] !== REST)
    .sort((a, b) => along(a) - along(b));

  let count = homes.length;
  while (count > 4 && cells.length ** (count + 1) > TABLE_SIZE) count--;
  const firsts = Array.from({ length: TABLES }, (_, table) =>
    Math.round((table * (homes.length - count)) / (TABLES - 1)),
  );
  const tables = [...new Set(firsts)].map((from) => buildTable(gapExits(rest), homes, from, count));
  return ({ tiles, gap }) => {
    const at = cells.map((cell) => homes.indexOf(cells.indexOf(tiles[cell]! - 1)));
    return search(rest, homes, tables, at, cells.indexOf(gap));
  };
}
