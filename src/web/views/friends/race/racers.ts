// Who is where in a race, and which screen that calls for.
import type { Group, Progress, Race, RaceResult, Snapshot } from '../../../../api/friends/index.ts';
import { type Board, isSolved, manhattanDistance } from '../../../../puzzle/index.ts';

/** From 0 to 1, by how far the tiles are from home. It says nothing of where they stand. */
export function shareDone(start: Board, board: Board): number {
  if (isSolved(board)) return 1;
  return Math.max(0, Math.floor(100 * (1 - manhattanDistance(board) / manhattanDistance(start)))) / 100;
}

export const resultOf = (race: Race, member: string): RaceResult | undefined =>
  race.results.find((result) => result.member === member);

export type Screen = 'lobby' | 'board' | 'track';

/** How a race stands in this browser, once its board has been seen. The last two are the server's refusals. */
export type OwnState = 'racing' | 'sending' | 'solved' | 'tooLate' | 'refused';

export function screenOf({ race, you }: Group, watching: boolean, own: OwnState | undefined): Screen {
  if (!race || race.closed) return 'lobby';
  const isOut = watching || race.gaveUp.includes(you);
  const isPlaced = resultOf(race, you) !== undefined;
  if (race.over) {
    // Whoever dropped out of sight in mid-race may still finish.
    const mayFinish = own === 'racing' || own === 'sending';
    return mayFinish && !isOut && !isPlaced ? 'board' : 'lobby';
  }
  return isOut || (isPlaced && own !== 'sending' && own !== 'solved') ? 'track' : 'board';
}

export interface Racer {
  readonly member: string;
  readonly state: 'racing' | 'finished' | 'stopped' | 'away';
  readonly done: number;
  readonly moves: number;
  readonly result: RaceResult | undefined;
}

/** Everyone who is or was in the race, in the order that they joined the group. */
export function racersOf(snapshot: Snapshot, race: Race, progress: ReadonlyMap<string, Progress>): Racer[] {
  return snapshot.group.members.flatMap(({ id: member }): Racer[] => {
    const result = resultOf(race, member);
    const { done = 0, moves = 0 } = progress.get(member) ?? {};
    if (result) return [{ member, state: 'finished', done: 1, moves: result.moves, result }];
    const isPresent = snapshot.online.includes(member) && !snapshot.watching.includes(member);
    const state = race.gaveUp.includes(member) ? 'stopped' : isPresent ? 'racing' : 'away';
    return state === 'away' && !progress.has(member) ? [] : [{ member, state, done, moves, result }];
  });
}

const lead = ({ result, state, done }: Racer): number =>
  result ? 1 + 1 / result.rank : state === 'racing' ? done : done - 1;

export const countAhead = (racers: readonly Racer[], own: Racer): number =>
  racers.filter((racer) => lead(racer) > lead(own)).length;

/** At most `most` members: oneself, then the leaders. */
export const leadersOf = (racers: readonly Racer[], you: string, most: number): string[] =>
  [...racers]
    .sort((a, b) => Number(b.member === you) - Number(a.member === you) || lead(b) - lead(a))
    .slice(0, most)
    .map(({ member }) => member);
