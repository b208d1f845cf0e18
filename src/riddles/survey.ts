import { DIRECTIONS, type Direction } from '../puzzle/index.ts';
import { Positions, REFUSED } from './positions.ts';
import type { Riddle } from './riddle.ts';

/** In place of a number of moves, where no way is left. */
const NO_WAY = -1;

/** Every position that a riddle can reach, by its number. The start is 0. */
export interface Survey {
  /** Four entries for each position: where each of `DIRECTIONS` leads, or `REFUSED`. */
  readonly next: readonly number[];
  /** How far from home it looks: the lettered tiles' distances, summed. */
  readonly away: ArrayLike<number>;
  /** How far from home it is. */
  readonly fewest: Int32Array;
}

/** Searches back from all the goals at once. A tile that slides once makes some moves one-way. */
function fewestMoves(next: readonly number[], away: Uint16Array): Int32Array {
  const firstInto = new Int32Array(away.length).fill(REFUSED);
  const otherInto = new Int32Array(next.length);
  next.forEach((to, link) => {
    if (to === REFUSED) return;
    otherInto[link] = firstInto[to]!;
    firstInto[to] = link;
  });
  const fewest = new Int32Array(away.length).fill(NO_WAY);
  const queue = [...away.keys()].filter((position) => away[position] === 0);
  for (const goal of queue) fewest[goal] = 0;
  for (const position of queue) {
    for (let link = firstInto[position]!; link !== REFUSED; link = otherInto[link]!) {
      const from = link >> 2;
      if (fewest[from] !== NO_WAY) continue;
      fewest[from] = fewest[position]! + 1;
      queue.push(from);
    }
  }
  return fewest;
}

/** Nothing if the riddle has more positions than there is room for. */
export function surveyRiddle(riddle: Riddle, room: number): Survey | undefined {
  const positions = new Positions(riddle, room);
  const next: number[] = [];
  for (let position = 0; position < positions.count; position++) {
    if (!positions.hasRoom) return undefined;
    for (let move = 0; move < DIRECTIONS.length; move++) next.push(positions.after(position, move));
  }
  const away = positions.away.subarray(0, positions.count);
  return { next, away, fewest: fewestMoves(next, away) };
}

/** The positions one move on. */
export const neighboursOf = ({ next }: Survey, position: number): number[] =>
  next.slice(position * 4, position * 4 + 4).filter((other) => other !== REFUSED);

/** The moves that lead from the start to a position, by the way on which the survey first met it. */
export function movesTo({ next }: Survey, position: number): Direction[] {
  const moves: Direction[] = [];
  for (let at = position; at > 0; ) {
    const link = next.indexOf(at);
    moves.push(DIRECTIONS[link % 4]!);
    at = link >> 2;
  }
  return moves.reverse();
}
