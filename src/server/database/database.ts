import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

export type Engine = 'sqlite' | 'postgres';

/** What this process has learnt of the database's health. */
export interface Condition {
  /** A write found no room, and no trial write has gone through since. */
  full?: boolean;
  /** What was found damaged. Only a restore mends that. */
  damage?: string;
  lastTrialWrite?: number;
  /** Set from the start of a scrub until the end of the rest after it. */
  rewriting?: 'resting' | 'asked-again';
}

/** A connection pool, or one transaction on it. */
export interface Database {
  readonly engine: Engine;
  readonly db: Kysely<Tables>;
  readonly condition: Condition;
  /** SQLite's file. */
  readonly file?: string;
}

export function inTransaction<T>(database: Database, work: (transaction: Database) => Promise<T>): Promise<T> {
  return database.db.transaction().execute((db) => work({ ...database, db }));
}

/** Whether other servers may be working on the same data. */
export const allowsManyServers = ({ engine }: Database): boolean => engine === 'postgres';

/** SQLite never yields by itself, so long work calls this between its steps, and waiting requests get their turn. */
export const giveWay = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** The database is down, busy, full or damaged: no fault of the request, and worth another try. */
export class DatabaseUnavailable extends Error {
  constructor(cause: Error & { code?: string }) {
    // A connection refused on several addresses has a code and no message.
    super(cause.message || cause.code, { cause });
  }
}
