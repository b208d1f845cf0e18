// A group's running table. Members' stored counts hold every race but the latest, which is added when they are read.
import { sql } from 'kysely';
import type { RaceResult, TableRow } from '../../api/friends/index.ts';
import type { Database } from '../database/database.ts';
import type { MemberRow } from '../database/group-rows.ts';
import { rowsOf } from '../database/rows.ts';

type Counts = Pick<MemberRow, 'points' | 'wins' | 'races'>;
type Tally = Counts & { readonly id: string };
/** All who finished a race, those who have left the group included. */
type Ranks = readonly Pick<RaceResult, 'member' | 'rank'>[];

/** Every finish scores, so that the slowest has a reason to go on. A later result never lowers anyone's points. */
function scoreOf(member: string, ranks: Ranks): Counts {
  const rank = ranks.find((each) => each.member === member)?.rank;
  if (!rank) return { points: 0, wins: 0, races: 0 };
  return { points: 1 + ranks.filter((other) => other.rank > rank).length, wins: Number(rank === 1), races: 1 };
}

const add = (one: Counts, other: Counts, sign = 1): Counts => ({
  points: one.points + sign * other.points,
  wins: one.wins + sign * other.wins,
  races: one.races + sign * other.races,
});

export function runningTable(members: readonly Tally[], latest: Ranks): TableRow[] {
  const rows = members.map((tally) => ({ member: tally.id, ...add(tally, scoreOf(tally.id, latest)) }));
  const order = (a: Counts, b: Counts): number => b.points - a.points || b.wins - a.wins;
  const table = rows.filter(({ races }) => races > 0).sort(order);
  return table.map((row) => ({ ...row, rank: 1 + table.findIndex((other) => order(other, row) === 0) }));
}

export async function addToCounts(transaction: Database, gains: readonly Tally[]): Promise<void> {
  const rows = rowsOf(transaction, { id: 'text', points: 'bigint', wins: 'bigint', races: 'bigint' }, gains);
  await sql`
    update members set points = members.points + gain.points, wins = members.wins + gain.wins,
      races = members.races + gain.races
    from (${rows}) gain where members.id = gain.id
  `.execute(transaction.db);
}

/** Puts a race into the stored counts, in place of what they hold of it already. */
export const countRace = (transaction: Database, ranks: Ranks, counted: Ranks = []): Promise<void> =>
  addToCounts(
    transaction,
    ranks.map(({ member }) => ({ id: member, ...add(scoreOf(member, ranks), scoreOf(member, counted), -1) })),
  );
