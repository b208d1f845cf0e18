import { existsSync } from 'node:fs';
import type { Database } from './database.ts';
import { checkVersion, LATEST_VERSION, migrate } from './migrate.ts';

const isPostgresUrl = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** A location that is safe to print: a URL loses its user, password and parameters. */
const describe = (location: string): string =>
  location.includes('://') ? location.replace(/\/\/.*@/s, '//').replace(/\?.*/s, '') : location;

async function connect(location: string, options: { readOnly?: boolean; patient?: boolean }): Promise<Database> {
  if (isPostgresUrl(location)) return (await import('./postgres.ts')).connectPostgres(location, options);
  if (location.includes('://')) throw new Error('give a file name or a postgres:// address');
  const readOnly = options.readOnly === true && existsSync(location);
  return (await import('./sqlite.ts')).connectSqlite(location, { readOnly, check: checkVersion });
}

/** Upgrades through a connection of its own, which may write and has no deadline. */
async function upgrade(location: string): Promise<void> {
  const database = await connect(location, { patient: true });
  try {
    await migrate(database);
  } finally {
    await database.db.destroy();
  }
}

/**
 * Opens a SQLite file or a `postgres://` URL, with its schema up to date. Close it with `db.destroy()`.
 * With `readsFrom` it is opened only for reading, and one of that version or later stays as it is.
 */
export async function openDatabase(location: string, { readsFrom }: { readsFrom?: number } = {}): Promise<Database> {
  const readOnly = readsFrom !== undefined;
  let database: Database | undefined;
  try {
    database = await connect(location, { readOnly });
    if ((await checkVersion(database)) < (readsFrom ?? LATEST_VERSION)) {
      await (database.engine === 'sqlite' && !readOnly ? migrate(database) : upgrade(location));
    }
    return database;
  } catch (error) {
    await database?.db.destroy();
    throw new Error(`Cannot use the database ${describe(location)}: ${(error as Error).message}.`, { cause: error });
  }
}
