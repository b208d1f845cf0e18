import { DIRECTIONS, type Direction } from '../puzzle/index.ts';
import { Positions, REFUSED } from './positions.ts';
import type { Riddle } from './riddle.ts';

export interface Limits {
  /** How many positions the search may keep. Each takes at most about 70 bytes. */
  readonly positions: number;
  readonly timeMs: number;
  /** A steady clock, in milliseconds. */
  readonly now: () => number;
}

export type Finding =
  | { readonly found: 'way'; readonly moves: Direction[] }
  /** Every position in reach has been seen. */
  | { readonly found: 'no-way' }
  /** The search stopped, and knows only that no way is shorter than `atLeast`. */
  | { readonly found: 'limit'; readonly limit: 'time' | 'memory'; readonly atLeast: number };

const POSITIONS_BETWEEN_LOOKS_AT_CLOCK = 4096;

/**
 * A shortest way, by A*. A move changes `away` by at most 1, so positions can wait in one list for each least length
 * of a way through them, and the first goal to be taken from a list is proven nearest.
 */
export function searchRiddle(riddle: Riddle, limits: Limits): Finding {
  const deadline = limits.now() + limits.timeMs;
  const positions = new Positions(riddle, limits.positions);
  const { away } = positions;
  const depths = new Int32Array(limits.positions);
  const parents = new Int32Array(limits.positions);
  const lastMoves = new Uint8Array(limits.positions);
  const waiting: number[][] = [];
  waiting[away[0]!] = [0];
  let taken = 0;

  function wayTo(goal: number): Direction[] {
    const moves: Direction[] = [];
    for (let position = goal; position > 0; position = parents[position]!)
      moves.push(DIRECTIONS[lastMoves[position]!]!);
    return moves.reverse();
  }

  function expand(position: number): void {
    const depth = depths[position]! + 1;
    for (let move = 0; move < DIRECTIONS.length; move++) {
      const known = positions.count;
      const next = positions.after(position, move);
      if (next === REFUSED || (next < known && depths[next]! <= depth)) continue;
      depths[next] = depth;
      parents[next] = position;
      lastMoves[next] = move;
      (waiting[depth + away[next]!] ??= []).push(next);
    }
  }

  for (let atLeast = away[0]!; atLeast < waiting.length; atLeast++) {
    for (let position = waiting[atLeast]?.pop(); position !== undefined; position = waiting[atLeast]!.pop()) {
      // A shorter way to it has been found since it was listed here.
      if (depths[position]! + away[position]! < atLeast) continue;
      if (away[position] === 0) return { found: 'way', moves: wayTo(position) };
      if (!positions.hasRoom) return { found: 'limit', limit: 'memory', atLeast };
      if (++taken % POSITIONS_BETWEEN_LOOKS_AT_CLOCK === 0 && limits.now() > deadline) {
        return { found: 'limit', limit: 'time', atLeast };
      }
      expand(position);
    }
  }
  return { found: 'no-way' };
}
