// What riddles show of a child's thinking. Only first meetings with riddles that luck does not win count.
import type { RiddleTry } from './travelled.ts';

/** Luck wins such a riddle less than once in twenty, so it all but never wins three, and half of the latest. */
const PROOF = { least: 3, latest: 12 };

const WEEK_MS = 7 * 86_400_000;

/** The most look-ahead that the latest riddles speak for: a win at or above it does, and a miss near or below it does not. */
export function lookAheadShown(tries: readonly RiddleTry[]): number | undefined {
  const levels = [...new Set(tries.flatMap(({ tested }) => tested ?? []))].sort((a, b) => b - a);
  return levels.find((level) => {
    const latest = tries
      .filter(({ tested, alone }) => tested !== undefined && (alone ? tested >= level : tested <= level + 1))
      .slice(-PROOF.latest);
    return latest.filter(({ alone }) => alone).length >= Math.max(PROOF.least, latest.length / 2);
  });
}

export interface Week {
  /** When its seven days began. */
  readonly from: number;
  readonly tested: number;
  readonly alone: number;
  /** As it stood at the week's end. */
  readonly lookAhead: number | undefined;
}

/** The weeks before `end` in which such riddles were tried, the oldest first. */
export function weeksOf(tries: readonly RiddleTry[], end: number): Week[] {
  const tests = tries.filter(({ tested, at }) => tested !== undefined && at < end);
  const weekOf = ({ at }: RiddleTry): number => end - Math.ceil((end - at) / WEEK_MS) * WEEK_MS;
  return [...new Set(tests.map(weekOf))].map((from) => {
    const own = tests.filter((each) => weekOf(each) === from);
    const lookAhead = lookAheadShown(tests.filter(({ at }) => at < from + WEEK_MS));
    return { from, tested: own.length, alone: own.filter(({ alone }) => alone).length, lookAhead };
  });
}
