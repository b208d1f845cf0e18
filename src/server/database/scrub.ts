import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from './database.ts';

const RETRY_MS = 50;
const LONGEST_WAIT_MS = 2000;

/** Empties SQLite's log into the file, unless another process is reading from it. Waiting would block all requests. */
function emptyLog({ db }: Database): Promise<boolean> {
  return db.connection().execute(async (connection) => {
    const { rows: settings } = await sql<{ timeout: number }>`pragma busy_timeout`.execute(connection);
    await sql`pragma busy_timeout = 0`.execute(connection);
    try {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(connection);
      return rows[0]!.busy === 0;
    } finally {
      await sql`pragma busy_timeout = ${sql.lit(settings[0]!.timeout)}`.execute(connection);
    }
  });
}

/** Takes what was deleted out of SQLite's files. If a long read is in the way, this goes on after it has returned. */
export async function scrub(database: Database): Promise<void> {
  if (database.engine !== 'sqlite') return;
  async function persist(): Promise<void> {
    for (let tries = 1; !(await emptyLog(database)); tries++) {
      await sleep(RETRY_MS, undefined, { ref: tries * RETRY_MS <= LONGEST_WAIT_MS });
    }
  }
  // The deletion is committed, so a full disk or a closed database is no failure of it. The clean-up tries again.
  await Promise.race([persist().catch(() => {}), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
}
