import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import type { Database } from '../server/database/database.ts';
import { CommandError } from './errors.ts';
import { dataFolder } from './folders.ts';

export interface DatabaseOptions {
  database?: string;
}

interface Access {
  /** A mistyped file name must not pass for an empty database. The default one is still made on first use. */
  readonly mustExist?: boolean;
  /** For work that only reads: the oldest version that has all it needs. Such a database is not upgraded. */
  readonly readsFrom?: number;
}

export const READING_SCORES: Access = { mustExist: true, readsFrom: 2 };
export const READING_FRIENDS: Access = { mustExist: true, readsFrom: 4 };

export const databaseOption = (): Option =>
  new Option('--database <FILE|URL>', 'a SQLite file or postgres://… (default: shuffle.db in the data folder)').env(
    'DATABASE_URL',
  );

export const databaseLocation = ({ database }: DatabaseOptions): string => database || join(dataFolder(), 'shuffle.db');

export function requireDatabase(location: string): void {
  if (!location.includes('://') && !existsSync(location))
    throw new CommandError(`There is no database at ${location}.`);
}

/** Opens the database that `databaseOption` chose, for as long as the work takes. */
export async function withDatabase<T>(
  options: DatabaseOptions,
  work: (database: Database) => Promise<T>,
  { mustExist = false, readsFrom }: Access = {},
): Promise<T> {
  if (mustExist && options.database) requireDatabase(options.database);
  const { openDatabase } = await import('../server/database/open.ts');
  const database = await openDatabase(databaseLocation(options), { readsFrom });
  try {
    return await work(database);
  } finally {
    await database.db.destroy();
  }
}
