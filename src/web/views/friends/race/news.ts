// What is said aloud. A racer is listening to their own tiles, so it is little.
import type { Group, Race, RaceResult } from '../../../../api/friends/index.ts';
import { parseSize } from '../../../../puzzle/index.ts';
import friends from '../../../../words/compiled/friends.ts';
import play from '../../../../words/compiled/play.ts';
import text from '../../../../words/compiled/race.ts';
import { spokenTime } from '../../../platform/spoken-time.ts';
import { resultOf } from './racers.ts';

const FINISHES_SAID = 3;
const JOINS_SAID = 10;

export const boardLabel = ({ size, mix }: Pick<Race, 'size' | 'mix'>): string =>
  play.setup({ ...parseSize(size), mix });

/** The first few of the others to finish, and between races the first few to join. */
export function newsOf(before: Group, after: Group): string[] {
  const { race, members, you } = after;
  if (!race || race.over) {
    const isNew = (id: string): boolean => !before.members.some((member) => member.id === id);
    return members.slice(0, JOINS_SAID).flatMap((member) => (isNew(member.id) ? friends.joined(member) : []));
  }
  const earlier = before.race;
  if (earlier?.id !== race.id) return [];
  return race.results
    .filter(({ member }) => member !== you && !resultOf(earlier, member))
    .slice(0, Math.max(0, FINISHES_SAID - earlier.results.length))
    .map((result) => text.someoneFinished(result));
}

/** `you` is left out on a screen that everyone reads. */
export function headline({ results }: Race, you?: string): string {
  const [winner, second] = results;
  if (!winner) return text.nobodyFinished;
  // The winner has left the group.
  if (winner.rank > 1) return text.over;
  if (second?.rank === winner.rank) return text.tie;
  return winner.member === you ? text.youWin : text.wins(winner);
}

const spokenScore = (by: Race['by'], result: Pick<RaceResult, 'timeMs' | 'moves'>): string =>
  by === 'moves' ? text.yourMoves(result) : text.yourTime({ time: spokenTime(result.timeMs) });

export function outcome(race: Race, you: string | undefined): string[] {
  const own = you === undefined ? undefined : resultOf(race, you);
  const top = headline(race, you);
  return own ? [top, ...(top === text.youWin ? [] : [text.yourPlace(own)]), spokenScore(race.by, own)] : [top];
}
