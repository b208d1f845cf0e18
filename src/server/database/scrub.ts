import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { type Database, giveWay } from './database.ts';
import type { Tables } from './tables.ts';

const WITH_NAMES = ['players', 'groups', 'members'] as const;
const RETRY_MS = 50;
const LONGEST_WAIT_MS = 2000;

/** Empties SQLite's log into the file, unless another process is reading from it. */
async function emptyLog({ db }: Database): Promise<boolean> {
  return (await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)).rows[0]!.busy === 0;
}

/** Takes deleted names out of SQLite's files. If a long read is in the way, this goes on after it has returned. */
export async function scrub(database: Database, tables: readonly (keyof Tables)[] = WITH_NAMES): Promise<void> {
  if (database.engine !== 'sqlite') return;
  async function persist(): Promise<void> {
    // `secure_delete` misses the copies that a row left behind when it moved between pages. This writes all pages anew.
    for (const table of tables) await sql`reindex ${sql.table(table)}`.execute(database.db);
    await giveWay();
    for (let tries = 1; !(await emptyLog(database)); tries++) {
      await sleep(RETRY_MS, undefined, { ref: tries * RETRY_MS <= LONGEST_WAIT_MS });
    }
  }
  // The deletion is committed, so a full disk or a closed database is no failure of it. The clean-up tries again.
  await Promise.race([persist().catch(() => {}), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
}
