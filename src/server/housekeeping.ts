import { sql } from 'kysely';
import { DAY_MS } from './calendar.ts';
import { type Database, giveWay } from './database/database.ts';
import { scrub } from './database/scrub.ts';
import { pastTest } from './standings/keys.ts';
import { mendRecords } from './standings/mending.ts';

const INTERVAL_MS = 3_600_000;
const UNUSED_PLAYER_MS = 30 * DAY_MS;
const ROWS_AT_ONCE = 500;

/** Deletes what can no longer matter, a little at a time. No result is ever among it. */
export async function cleanUp(database: Database, now: number, stop?: AbortSignal): Promise<void> {
  const { db } = database;
  async function deleteAll(table: string, key: string, condition: ReturnType<typeof sql>): Promise<void> {
    const [from, columns] = [sql.table(table), sql.raw(key)];
    const some = sql`
      delete from ${from} where (${columns}) in (select ${columns} from ${from} where ${condition} limit ${ROWS_AT_ONCE})
    `;
    do {
      await giveWay();
      stop?.throwIfAborted();
    } while (Number((await some.execute(db)).numAffectedRows) === ROWS_AT_ONCE);
  }

  // Far longer than a game may last, so that a late result is told why it is refused.
  await deleteAll('attempts', 'id', sql`issued_at < ${now - DAY_MS}`);
  await deleteAll('device_codes', 'hash', sql`expires_at < ${now}`);
  const unused = sql`name is null and created_at < ${now - UNUSED_PLAYER_MS}
    and not exists (select 1 from results where player_id = players.id)
    and not exists (select 1 from attempts where player_id = players.id)`;
  await deleteAll('players', 'id', unused);

  const isPast = pastTest(now);
  const kept = await db.selectFrom('tallies').select('leaderboard').distinct().execute();
  for (const { leaderboard } of kept.filter((each) => isPast(each.leaderboard))) {
    await deleteAll('bests', 'player_id, leaderboard', sql`leaderboard = ${leaderboard}`);
    await db.deleteFrom('tallies').where('leaderboard', '=', leaderboard).execute();
  }
  // A process may have been killed between an erasure and these.
  await mendRecords(database);
  await scrub(database);
}

async function lookForDamage({ file, condition }: Database, stop: AbortSignal): Promise<void> {
  if (file === undefined) return;
  const damage = await (await import('./database/integrity.ts')).findDamage(file, stop);
  if (damage) condition.damage = damage;
}

/** Cleans up and looks for damage, now and every hour. The function returned stops that, and waits until it has. */
export function keepHouse(database: Database, log: (line: string) => void): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const failed = (what: string) => (error: Error) => {
    if (!signal.aborted) log(`${what} failed and will be retried: ${error.message}`);
  };
  async function round(): Promise<void> {
    await cleanUp(database, Date.now(), signal).catch(failed('Clean-up'));
    await lookForDamage(database, signal).catch(failed('The check for damage'));
    const { damage } = database.condition;
    if (damage) log(`The database is damaged (${damage}). Stop the server, and restore a backup.`);
  }
  let running = round();
  const timer = setInterval(() => {
    running = running.then(round);
  }, INTERVAL_MS);
  return () => {
    clearInterval(timer);
    stopper.abort();
    return running;
  };
}
