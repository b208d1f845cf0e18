import type { Database } from './database.ts';
import { checkVersion, migrate } from './migrate.ts';

const isPostgresUrl = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** A location that is safe to print: a URL loses its user, password and parameters. */
const describe = (location: string): string =>
  location.includes('://') ? location.replace(/\/\/.*@/s, '//').replace(/\?.*/s, '') : location;

/** Opens a SQLite file or a `postgres://` URL, with its schema up to date. Close it with `db.destroy()`. */
export async function openDatabase(location: string): Promise<Database> {
  let database: Database | undefined;
  try {
    if (isPostgresUrl(location)) {
      database = (await import('./postgres.ts')).connectPostgres(location);
    } else {
      if (location.includes('://')) throw new Error('give a file name or a postgres:// address');
      database = await (await import('./sqlite.ts')).connectSqlite(location, checkVersion);
    }
    await migrate(database);
    return database;
  } catch (error) {
    await database?.db.destroy();
    throw new Error(`Cannot use the database ${describe(location)}: ${(error as Error).message}.`, { cause: error });
  }
}
