// SQLite's calls cannot be interrupted, so they run in this thread, and the main one goes on hearing signals.
import { parentPort, workerData } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { tidyReport } from './integrity.ts';
import { connectSqlite } from './sqlite.ts';

/** Gives the number of results in a copy that is sound. */
function check(copy: string): number {
  const connection = new DatabaseSync(copy, { readOnly: true });
  try {
    const report = connection.prepare('pragma integrity_check(1)').get().integrity_check;
    if (report !== 'ok') throw new Error(`it is damaged (${tidyReport(report)})`);
    return connection.prepare('select count(*) as results from results').get().results;
  } finally {
    connection.close();
  }
}

const { source, copy } = workerData as { source: string; copy: string };
const { db } = await connectSqlite(source, { readOnly: true });
await sql`vacuum into ${copy}`.execute(db).finally(() => db.destroy());
parentPort!.postMessage(check(copy));
