import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { type Database, giveWay } from './database.ts';

const WITH_NAMES = ['players', 'groups', 'members'] as const;
const RETRY_MS = 50;
const LONGEST_WAIT_MS = 2000;
/** So rewriting takes at most 1% of the server's time. */
const REST_PER_MS = 100;

/** The deletion is committed, so a full disk or a closed database is no failure of it. The clean-up tries again. */
const ignore = (): void => {};

/** Empties SQLite's log into the file, unless another process is reading from it. */
async function emptyLog({ db }: Database): Promise<boolean> {
  return (await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)).rows[0]!.busy === 0;
}

/**
 * `secure_delete` misses the copies that a row left behind when it moved between pages, so this writes all pages anew.
 * That stops the server for as long as it takes. So a rest follows, and all who ask during it share the next round.
 */
async function rewriteNames(database: Database): Promise<void> {
  const { condition } = database;
  if (condition.rewriting) {
    condition.rewriting = 'asked-again';
    return;
  }
  condition.rewriting = 'resting';
  const began = performance.now();
  function wake(): void {
    const isAsked = condition.rewriting === 'asked-again';
    condition.rewriting = undefined;
    if (isAsked) void scrub(database);
  }
  try {
    for (const table of WITH_NAMES) {
      await sql`reindex ${sql.table(table)}`.execute(database.db);
      await giveWay();
    }
  } finally {
    setTimeout(wake, REST_PER_MS * (performance.now() - began)).unref();
  }
}

/** Takes deleted rows out of SQLite's log. If a long read is in the way, this goes on after it has returned. */
export async function scrubLog(database: Database): Promise<void> {
  if (database.engine !== 'sqlite') return;
  async function persist(): Promise<void> {
    await giveWay();
    for (let tries = 1; !(await emptyLog(database)); tries++) {
      await sleep(RETRY_MS, undefined, { ref: tries * RETRY_MS <= LONGEST_WAIT_MS });
    }
  }
  await Promise.race([persist().catch(ignore), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
}

/** Takes every trace of deleted names out of SQLite's files. Its cost grows with the database, unlike `scrubLog`'s. */
export async function scrub(database: Database): Promise<void> {
  if (database.engine === 'sqlite') await rewriteNames(database).catch(ignore);
  await scrubLog(database);
}
