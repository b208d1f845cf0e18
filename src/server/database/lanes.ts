// A counter that every change updates would make all changes queue. So counters are split into lanes, and summed.
import { CompiledQuery } from 'kysely';
import { type Database, DatabaseUnavailable } from './database.ts';

const RAISE = 'update lanes set revision = revision + 1 where lane =';
const TAKE_LANE = {
  sqlite: CompiledQuery.raw(`${RAISE} 0 returning lane`),
  postgres: CompiledQuery.raw(
    `${RAISE} (select lane from lanes order by lane limit 1 for update skip locked) returning lane`,
  ),
};

/** Tells every server that its cached leaderboards are stale, and gives a lane that no other transaction is using. */
export async function raiseRevision({ engine, db }: Database): Promise<number> {
  const { rows } = await db.executeQuery<{ lane: number }>(TAKE_LANE[engine]);
  if (!rows[0]) throw new DatabaseUnavailable(new Error('too many changes are under way'));
  return rows[0].lane;
}

// Every leaderboard request runs this, and building a query costs more than answering this one.
const REVISION = CompiledQuery.raw('select sum(revision) as revision from lanes');

export async function readRevision({ db }: Database): Promise<number> {
  return (await db.executeQuery<{ revision: number }>(REVISION)).rows[0]!.revision;
}
