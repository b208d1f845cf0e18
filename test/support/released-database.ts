import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';

export async function runOnPostgres(url, script) {
  const pool = new pg.Pool({ connectionString: url });
  await pool.query(script);
  await pool.end();
}

/** A copy of a database that a release wrote, from a folder beside this file, and the answers that it gave from it. */
export async function releasedDatabase({ engine, location }, folder) {
  const read = (name) => gunzipSync(readFileSync(new URL(`${folder}/${name}.gz`, import.meta.url)));
  const place = await location();
  if (engine === 'sqlite') writeFileSync(place, read('sqlite.db'));
  else await runOnPostgres(place, `${read('postgres.sql')}`.replace(/public\.|^.*'search_path'.*$/gm, ''));
  return { place, ...JSON.parse(read('answers.json'))[engine] };
}
