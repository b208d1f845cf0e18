import { join } from 'node:path';
import { Option } from 'commander';
import type { Database } from '../server/database/database.ts';
import { dataFolder } from './folders.ts';

export interface DatabaseOptions {
  database?: string;
}

export const databaseOption = (): Option =>
  new Option('--database <FILE|URL>', 'a SQLite file or postgres://… (default: shuffle.db in the data folder)').env(
    'DATABASE_URL',
  );

/** Opens the database that `databaseOption` chose, for as long as the work takes. */
export async function withDatabase<T>(options: DatabaseOptions, work: (database: Database) => Promise<T>): Promise<T> {
  const { openDatabase } = await import('../server/database/open.ts');
  const database = await openDatabase(options.database || join(dataFolder(), 'shuffle.db'));
  try {
    return await work(database);
  } finally {
    await database.db.destroy();
  }
}
