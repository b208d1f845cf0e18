import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

export type Engine = 'sqlite' | 'postgres';

/** A connection pool, or one transaction on it. */
export interface Database {
  readonly engine: Engine;
  readonly db: Kysely<Tables>;
}

export function inTransaction<T>({ engine, db }: Database, work: (transaction: Database) => Promise<T>): Promise<T> {
  return db.transaction().execute((transaction) => work({ engine, db: transaction }));
}

/** The database is down, busy or full: no fault of the request, and worth another try. */
export class DatabaseUnavailable extends Error {
  constructor(cause: Error & { code?: string }) {
    // A connection refused on several addresses has a code and no message.
    super(cause.message || cause.code, { cause });
  }
}
