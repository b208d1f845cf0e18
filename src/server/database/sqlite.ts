import { mkdirSync } from 'node:fs';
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
function cachingConnection(file: string): SqliteDatabase {
  const connection = new Libsql(file);
  connection.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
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
    close: () => connection.close(),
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

export function connectSqlite(file: string): Database {
  mkdirSync(dirname(file), { recursive: true });
  const config = { database: cachingConnection(file) };
  const dialect: Dialect = Object.assign(new SqliteDialect(config), {
    createDriver: (): Driver => new ImmediateDriver(config),
  });
  return { engine: 'sqlite', db: new Kysely({ dialect }) };
}

/** Makes every commit durable. This writes to the file, so it waits until the file is known to be ours. */
export async function configureSqlite({ db }: Database): Promise<void> {
  await sql`pragma synchronous = full`.execute(db);
  await sql`pragma foreign_keys = on`.execute(db);
  // What a player erases must not linger in free pages.
  await sql`pragma secure_delete = on`.execute(db);
  await sql`pragma journal_size_limit = 67108864`.execute(db);
  // Changing the journal ignores the busy timeout, which matters when two processes create the file together.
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
