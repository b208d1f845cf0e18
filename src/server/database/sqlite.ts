import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  sql,
} from 'kysely';
import Libsql from 'libsql';
import { type Database, DatabaseUnavailable } from './database.ts';

const BUSY_TIMEOUT_MS = 5000;
const CACHED_STATEMENTS = 200;
const UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/;

/** libsql with its statements kept, because preparing one costs more than running it. */
function withCachedStatements(connection: Libsql.Database, close: () => void): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();

  function guarded<T>(text: string, step: () => T): T {
    try {
      return step();
    } catch (error) {
      statements.delete(text);
      const failure = error as Error & { code?: string };
      throw UNAVAILABLE.test(failure.code ?? '') ? new DatabaseUnavailable(failure) : failure;
    }
  }

  function prepare(text: string): SqliteStatement {
    const statement = guarded(text, () => connection.prepare(text));
    const prepared: SqliteStatement = {
      reader: statement.reader,
      all: (parameters) => guarded(text, () => statement.all(parameters)),
      run: (parameters) => guarded(text, () => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    statements.set(text, prepared);
    return prepared;
  }

  return {
    prepare: (text) => statements.get(text) ?? prepare(text),
    close,
    get inTransaction() {
      return connection.inTransaction;
    },
  };
}

/** A plain `begin` fails at once, instead of waiting, if another process writes between its first read and write. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

const SETTINGS = [
  'synchronous = full',
  'foreign_keys = on',
  // What a player erases must not linger in free pages.
  'secure_delete = on',
  'cache_size = -16000',
  'wal_autocheckpoint = 4000',
  'journal_size_limit = 33554432',
];

/** Changing the journal ignores the busy timeout, which matters when two processes create the file together. */
async function useWriteAheadLog({ db }: Database): Promise<void> {
  for (let waited = 0; ; waited += 50) {
    try {
      await sql`pragma journal_mode = wal`.execute(db);
      return;
    } catch (error) {
      if (!(error instanceof DatabaseUnavailable) || waited >= BUSY_TIMEOUT_MS) throw error;
      await sleep(50);
    }
  }
}

/** Node's recursive mkdir spins for ever under a folder that takes no new entries, such as /proc. */
function makeParents(path: string): void {
  const parent = dirname(path);
  if (parent === path || existsSync(parent)) return;
  makeParents(parent);
  try {
    mkdirSync(parent);
  } catch (error) {
    if (!existsSync(parent)) throw error;
  }
}

/** Opens a file so that every commit is durable. Nothing is written to it unless `check` passes. */
export async function connectSqlite(file: string, check: (database: Database) => Promise<unknown>): Promise<Database> {
  makeParents(file);
  // libsql gives only a number for a folder or a forbidden file, where the system names the cause.
  if (!existsSync(file) || statSync(file).isDirectory()) closeSync(openSync(file, 'a'));
  accessSync(file, constants.R_OK | constants.W_OK);
  const connection = new Libsql(file);
  connection.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  let checked = false;
  function close(): void {
    // libsql leaves the log unmerged on closing, and a copy of the one file would then lack the latest results.
    if (checked) connection.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
    connection.close();
  }
  const config = { database: withCachedStatements(connection, close) };
  const dialect: Dialect = Object.assign(new SqliteDialect(config), {
    createDriver: (): Driver => new ImmediateDriver(config),
  });
  const database: Database = { engine: 'sqlite', db: new Kysely({ dialect }) };
  try {
    await check(database);
    for (const setting of SETTINGS) connection.exec(`pragma ${setting}`);
    await useWriteAheadLog(database);
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
  checked = true;
  return database;
}
