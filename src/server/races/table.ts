import type { RaceResult, TableRow } from '../../api/friends/index.ts';
import type { MemberRow } from '../groups/tables.ts';

type Tally = Pick<MemberRow, 'id' | 'points' | 'wins' | 'races'>;

/** Adds one race to the members' tallies. Every finish scores, so that the slowest has a reason to go on. */
export function runningTable(
  members: readonly Tally[],
  results: readonly Pick<RaceResult, 'member' | 'rank'>[],
): TableRow[] {
  const ranks = new Map(results.map(({ member, rank }) => [member, rank]));
  const rows = members.map(({ id: member, points, wins, races }) => {
    const rank = ranks.get(member);
    if (!rank) return { member, points, wins, races };
    const beaten = results.filter((other) => other.rank > rank).length;
    return { member, points: points + 1 + beaten, wins: wins + Number(rank === 1), races: races + 1 };
  });
  const order = (a: (typeof rows)[number], b: typeof a): number => b.points - a.points || b.wins - a.wins;
  const table = rows.filter(({ races }) => races > 0).sort(order);
  return table.map((row) => ({ ...row, rank: 1 + table.findIndex((other) => order(other, row) === 0) }));
}
