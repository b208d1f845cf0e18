// SQLite has one writer at a time, and needs none of these.
import { setTimeout as sleep } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

const POLL_MS = 10;
/** Servers of different releases may share a database, so a number never changes. */
const TURNS = { migration: 0x5348_5546, photoSpace: 0x5348_5547, copySpace: 0x5348_5548 };

export type IfLocked = 'wait' | 'skip';

/** Ends a `select`, and locks its rows. Taking them in the order of their ids rules out a deadlock. */
export const lockedInOrder = ({ engine }: Database, ifLocked: IfLocked = 'wait'): RawBuilder<unknown> =>
  sql.raw(engine === 'sqlite' ? '' : `order by id for no key update ${ifLocked === 'skip' ? 'skip locked' : ''}`);

/** Waits until no other transaction, on any server, has this turn, and keeps it until its own end. */
export async function takeTurn({ engine, db }: Database, turn: keyof typeof TURNS): Promise<void> {
  if (engine === 'postgres') await sql`select pg_advisory_xact_lock(${TURNS[turn]})`.execute(db);
}

/** Waits until the transactions that now hold locked rows of a table have ended. It holds up none of them. */
export async function outwaitLocks({ engine, db }: Database, table: keyof Tables): Promise<void> {
  if (engine === 'sqlite') return;
  const holders = sql<{ id: string }>`
    select virtualtransaction as id from pg_locks
    where relation = cast(${sql.lit(table)} as regclass) and mode = 'RowShareLock'
      and database = (select oid from pg_database where datname = current_database())
  `;
  const current = async (): Promise<string[]> => (await holders.execute(db)).rows.map(({ id }) => id);
  for (let awaited = await current(); awaited.length > 0; ) {
    await sleep(POLL_MS);
    awaited = (await current()).filter((id) => awaited.includes(id));
  }
}
