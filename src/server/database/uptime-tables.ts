import { sql } from 'kysely';
import type { Database } from './database.ts';

/** Part of the fifth migration. `Tables` explains the columns. */
export async function createUptimeTables({ db }: Database): Promise<void> {
  const statements = [
    'alter table attempts add column outage_ms bigint not null default 0',
    'create table heartbeat (beat_at bigint not null)',
    // The last sign of life of the release before.
    'insert into heartbeat select coalesce(max(issued_at), 0) from attempts',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
