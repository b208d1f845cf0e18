import type { Race } from '../../api/friends/index.ts';
import { compareResults, MAX_TIME_MS, type Measure, type Result } from '../../scoring/index.ts';
import type { FinishRow, MemberRow, RaceRow } from '../database/group-rows.ts';

export const FINISH_COLUMNS = ['member_id', 'position', 'time_ms', 'moves'] as const;
export type Finish = Pick<FinishRow, (typeof FINISH_COLUMNS)[number]>;
export type Ranked = Result & { readonly member: string; readonly rank: number };

/** Those who solved the board, best first. In a race on moves the clock must not matter, so equal moves share a rank. */
export function rankFinishes(by: Measure, finishes: readonly Finish[]): Ranked[] {
  const ordered = finishes
    .filter(({ time_ms }) => time_ms !== null)
    .sort((a, b) => a.position - b.position)
    .map(({ member_id, time_ms, moves }) => ({ member: member_id, timeMs: time_ms!, moves: moves! }))
    .sort((a, b) => compareResults(by, a, b));
  return ordered.map((result, index) => {
    const ahead = by === 'moves' ? ordered.findIndex(({ moves }) => moves === result.moves) : index;
    return { rank: ahead + 1, ...result };
  });
}

/** A race that everyone walked away from closes when no game could last any longer. */
export const isClosed = (race: RaceRow, now: number): boolean =>
  race.closed === 1 || now - race.starts_at > MAX_TIME_MS;

/** The only way out for a race's board. */
export function describeRace(
  race: RaceRow,
  finishes: readonly Finish[],
  members: readonly Pick<MemberRow, 'id' | 'name'>[],
  now: number,
): Race {
  const { id, number, size, mix, measure } = race;
  const names = new Map(members.map((member) => [member.id, member.name]));
  const present = finishes.filter(({ member_id }) => names.has(member_id));
  const closed = isClosed(race, now);
  return {
    ...{ id, number, size, mix, closed },
    by: measure,
    picture: JSON.parse(race.picture ?? 'null'),
    board: now >= race.starts_at ? race.board : null,
    startsInMs: race.starts_at - now,
    over: closed || race.is_over === 1,
    results: rankFinishes(measure, finishes)
      .filter(({ member }) => names.has(member))
      .map((result) => ({ ...result, name: names.get(result.member)! })),
    gaveUp: present.filter(({ time_ms }) => time_ms === null).map(({ member_id }) => member_id),
  };
}
