// What makes a riddle hard, read off its survey. Each measure is of a position that has a way home.
import { neighboursOf, type Survey } from './survey.ts';

export interface Measures {
  readonly fewest: number;
  /** Every shortest way takes a lettered tile farther from its nearest home at some point. */
  readonly detour: boolean;
  /** The chance that moving at random, and never straight back, finishes within twice the fewest moves. */
  readonly luck: number;
  /** The fewest moves that one must see ahead to get home by always making for what looks nearest. */
  readonly lookAhead: number;
}

/** A riddle that luck wins this often says nothing of the player. */
export const LUCKY = 0.05;

/** Whether the goal can be reached from the start by the steps that `onward` offers. */
function reachesGoal({ away }: Survey, start: number, onward: (position: number) => number[]): boolean {
  const reached = new Set([start]);
  for (const position of reached) {
    if (away[position] === 0) return true;
    for (const next of onward(position)) reached.add(next);
  }
  return false;
}

function needsDetour(survey: Survey, start: number): boolean {
  const { fewest, away } = survey;
  return !reachesGoal(survey, start, (position) =>
    neighboursOf(survey, position).filter(
      (next) => fewest[next] === fewest[position]! - 1 && away[next]! <= away[position]!,
    ),
  );
}

/** Exact, not sampled. Where the only move is back, the player takes it. */
function luckOf(survey: Survey, start: number): number {
  const { fewest } = survey;
  const count = fewest.length;
  let won = 0;
  // Chances by `last * count + position`, since what may follow depends on where the player came from.
  let chances = new Map([[start * count + start, 1]]);
  for (let left = 2 * fewest[start]! - 1; left >= 0; left--) {
    const following = new Map<number, number>();
    for (const [key, chance] of chances) {
      const [last, position] = [Math.floor(key / count), key % count];
      const all = neighboursOf(survey, position);
      const ways = all.length > 1 ? all.filter((next) => next !== last) : all;
      for (const next of ways) {
        const [nextKey, share] = [position * count + next, chance / ways.length];
        if (fewest[next] === 0) won += share;
        else if (fewest[next]! > 0 && fewest[next]! <= left)
          following.set(nextKey, (following.get(nextKey) ?? 0) + share);
      }
    }
    chances = following;
  }
  return won;
}

/** Of the positions within sight, the soonest that look nearest. None if nothing looks nearer than the present one. */
function bestInSight(survey: Survey, from: number, sight: number): number[] {
  const { away } = survey;
  const seen = new Set([from]);
  let best: number[] = [];
  let ring = [from];
  for (let depth = 1; depth <= sight; depth++) {
    ring = [...new Set(ring.flatMap((position) => neighboursOf(survey, position)))].filter((next) => !seen.has(next));
    for (const position of ring) seen.add(position);
    const least = ring.reduce((nearest, position) => Math.min(nearest, away[position]!), Infinity);
    if (least < away[best[0] ?? from]!) best = ring.filter((position) => away[position] === least);
  }
  return best;
}

/** Ties go the player's way, so this never overstates what a riddle asks. */
function lookAheadOf(survey: Survey, start: number): number {
  let sight = 1;
  while (!reachesGoal(survey, start, (position) => bestInSight(survey, position, sight))) sight++;
  return sight;
}

export const measureRiddle = (survey: Survey, start = 0): Measures => ({
  fewest: survey.fewest[start]!,
  detour: needsDetour(survey, start),
  luck: luckOf(survey, start),
  lookAhead: lookAheadOf(survey, start),
});
