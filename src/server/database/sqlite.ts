import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  Kysely,
  type QueryResult,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  sql,
} from 'kysely';
import QuickLRU from 'quick-lru';
import { type Condition, type Database, DatabaseUnavailable } from './database.ts';

const BUSY_TIMEOUT_MS = 4000;
const BUSY_POLL_MS = 5;
const IN_MEMORY = ':memory:';
const CACHED_STATEMENTS = 200;

// SQLite's primary result codes.
const [BUSY, LOCKED, READONLY, IOERR, CORRUPT, FULL, CANTOPEN, NOTADB] = [5, 6, 8, 10, 11, 13, 14, 26];
/** The codes that are no fault of a request, by SQLite's words for them. */
const UNAVAILABLE = new Map([
  [BUSY, 'database is locked'],
  [LOCKED, 'database table is locked'],
  [READONLY, 'attempt to write a readonly database'],
  [IOERR, 'disk I/O error'],
  [CORRUPT, 'database disk image is malformed'],
  [FULL, 'database or disk is full'],
  [CANTOPEN, 'unable to open database file'],
  [NOTADB, 'file is not a database'],
]);

/** The driver gives no code for a statement that returns rows. */
function codeOf(error: unknown): number {
  const { errcode, message } = (error ?? {}) as { errcode?: number; message?: string };
  return (errcode ?? [...UNAVAILABLE].find(([, words]) => message?.startsWith(words))?.[0] ?? 0) % 256;
}

/** The connection as Kysely wants it. Statements are kept, because preparing one costs more than running it. */
function adapt(connection: DatabaseSyncInstance, condition: Condition, close: () => void): SqliteDatabase {
  const statements = new QuickLRU<string, SqliteStatement>({ maxSize: CACHED_STATEMENTS });

  function guarded<T>(text: string, step: () => T): T {
    try {
      return step();
    } catch (error) {
      statements.delete(text);
      const code = codeOf(error);
      if (code === FULL || code === IOERR) condition.full = true;
      if (code === CORRUPT || code === NOTADB) condition.damage = (error as Error).message;
      throw UNAVAILABLE.has(code) ? new DatabaseUnavailable(error as Error) : error;
    }
  }

  function prepare(text: string): SqliteStatement {
    const statement = guarded(text, () => connection.prepare(text));
    const prepared: SqliteStatement = {
      reader: statement.columns().length > 0,
      all: (parameters) => guarded(text, () => statement.all(...parameters)),
      run: (parameters) => guarded(text, () => statement.run(...parameters)),
      iterate: (parameters) => statement.iterate(...parameters),
    };
    // A pragma acts when it is prepared.
    if (!text.startsWith('pragma')) statements.set(text, prepared);
    return prepared;
  }

  return {
    prepare: (text) => statements.get(text) ?? prepare(text),
    close,
    get inTransaction() {
      return connection.isTransaction;
    },
  };
}

class SharingDriver extends SqliteDriver {
  /** A plain `begin` fails for good if another process writes between its first read and its first write. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** SQLite's own wait for another process would stop this whole one. Here reads go on, and signals are heard. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    const executeQuery = async <Row>(query: CompiledQuery): Promise<QueryResult<Row>> => {
      for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; ) {
        try {
          return await connection.executeQuery<Row>(query);
        } catch (error) {
          if (codeOf((error as Error).cause) !== BUSY || Date.now() > deadline) throw error;
        }
        // A transaction holds the lock from its beginning, so none is open now.
        await this.releaseConnection();
        await sleep(BUSY_POLL_MS);
        await super.acquireConnection();
      }
    };
    return { executeQuery, streamQuery: (query) => connection.streamQuery(query) };
  }
}

const SETTINGS = [
  'synchronous = full',
  // On macOS a plain fsync leaves the data in the drive's cache.
  'fullfsync = on',
  'foreign_keys = on',
  // What a player erases must not linger in free pages.
  'secure_delete = on',
  'cache_size = -16000',
  'wal_autocheckpoint = 4000',
  'journal_size_limit = 33554432',
  'journal_mode = wal',
];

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

function openToWrite(file: string): DatabaseSyncInstance {
  if (file === IN_MEMORY) return new DatabaseSync(file);
  makeParents(file);
  // SQLite says only that it cannot open a folder or a forbidden file, where the system names the cause.
  if (!existsSync(file) || statSync(file).isDirectory()) closeSync(openSync(file, 'a'));
  accessSync(file, constants.R_OK | constants.W_OK);
  return new DatabaseSync(file, { timeout: 0 });
}

function openToRead(file: string): DatabaseSyncInstance {
  if (statSync(file).isDirectory()) throw new Error('it is a folder');
  accessSync(file, constants.R_OK);
  const connection = new DatabaseSync(file, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    connection.exec('pragma schema_version');
    return connection;
  } catch (error) {
    connection.close();
    // Even a reader makes an index to the log, which a full disk or a read-only folder forbids. An empty log needs none.
    const logged = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size;
    if (logged || ![READONLY, IOERR, FULL, CANTOPEN].includes(codeOf(error))) throw error;
    return new DatabaseSync(new URL(`${pathToFileURL(file)}?immutable=1`), { readOnly: true });
  }
}

interface SqliteOptions {
  readonly readOnly?: boolean;
  /** Nothing is written to the file unless this passes. */
  readonly check?: (database: Database) => Promise<unknown>;
}

/** Opens a file so that every commit is durable. */
export async function connectSqlite(path: string, { readOnly, check }: SqliteOptions): Promise<Database> {
  // A full path cannot be taken for a `file:` address.
  const file = path === IN_MEMORY ? path : resolve(path);
  const connection = readOnly ? openToRead(file) : openToWrite(file);
  const condition: Condition = {};
  let writing = false;
  function close(): void {
    try {
      // The driver leaves the log unmerged on closing, and a copy of the one file would then lack the latest results.
      if (writing) connection.exec('pragma wal_checkpoint(truncate)');
    } catch {
      // The disk is full. Nothing is lost, because the log stays.
    }
    connection.close();
  }
  const config = { database: adapt(connection, condition, close) };
  const dialect: Dialect = Object.assign(new SqliteDialect(config), {
    createDriver: (): Driver => new SharingDriver(config),
  });
  const database: Database = { engine: 'sqlite', db: new Kysely({ dialect }), condition, file };
  try {
    await check?.(database);
    if (readOnly) return database;
    for (const setting of SETTINGS) await sql.raw(`pragma ${setting}`).execute(database.db);
    writing = true;
    return database;
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}
