import { sql } from 'kysely';
import { createCopyTables } from './copy-tables.ts';
import { type Database, inTransaction } from './database.ts';
import { createFriendTables } from './friend-tables.ts';
import { changeGroupTables } from './group-changes.ts';
import { takeTurn } from './locks.ts';
import { createPictureTables } from './picture-tables.ts';
import { createScoreTables, openUpScores } from './score-tables.ts';
import { createTermTables } from './term-tables.ts';
import { createUptimeTables } from './uptime-tables.ts';

export type Migration = (database: Database) => Promise<void>;

async function fifthMigration(database: Database): Promise<void> {
  await createUptimeTables(database);
  await changeGroupTables(database);
  await createTermTables(database);
  await createCopyTables(database);
}

/** A database's version is the number of these that it has had. Append only: a released one never changes. */
const MIGRATIONS: readonly Migration[] = [
  createScoreTables,
  createPictureTables,
  openUpScores,
  createFriendTables,
  fifthMigration,
];

export const LATEST_VERSION = MIGRATIONS.length;

/** Reads the schema's version without writing anything, and refuses one from a newer release. */
export async function checkVersion({ engine, db }: Database): Promise<number> {
  const lookup =
    engine === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'schema_version'`
      : sql`select 1 from pg_tables where schemaname = current_schema() and tablename = 'schema_version'`;
  if ((await lookup.execute(db)).rows.length === 0) return 0;
  const { version } = await db.selectFrom('schema_version').select('version').executeTakeFirstOrThrow();
  if (version > MIGRATIONS.length) {
    throw new Error(
      `it comes from a newer release (its version is ${version}, and this release knows ${MIGRATIONS.length}). Upgrade Shuffle; nothing was changed`,
    );
  }
  return version;
}

/** Brings the schema up to date in one transaction. A second server waits, then finds nothing to do. */
export function migrate(database: Database): Promise<void> {
  return inTransaction(database, async (transaction) => {
    const { db } = transaction;
    await takeTurn(transaction, 'migration');
    const version = await checkVersion(transaction);
    if (version === MIGRATIONS.length) return;
    if (version === 0) {
      await db.schema.createTable('schema_version').addColumn('version', 'integer').execute();
      await db.insertInto('schema_version').values({ version }).execute();
    }
    for (const migration of MIGRATIONS.slice(version)) await migration(transaction);
    await db.updateTable('schema_version').set({ version: MIGRATIONS.length }).execute();
  });
}
