import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { tidyReport } from './integrity.ts';
import { connectSqlite } from './sqlite.ts';

function flush(path: string, mode: string): void {
  const handle = openSync(path, mode);
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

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

/** Copies a SQLite database of any version as it is at one moment. `target` appears only once it is whole. */
export async function backUp(source: string, target: string): Promise<{ results: number; bytes: number }> {
  if (existsSync(target)) throw new Error('that file exists already');
  const partial = resolve(`${target}.${process.pid}.partial`);
  const { db } = await connectSqlite(source, { readOnly: true });
  try {
    closeSync(openSync(partial, 'wx', statSync(source).mode | 0o600));
    await sql`vacuum into ${partial}`.execute(db);
    const results = check(partial);
    flush(partial, 'r+');
    renameSync(partial, target);
    if (process.platform !== 'win32') flush(dirname(partial), 'r');
    return { results, bytes: statSync(target).size };
  } finally {
    await db.destroy();
    if (existsSync(partial)) rmSync(partial);
  }
}
