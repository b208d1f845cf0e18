import { sql } from 'kysely';
import { COPY_DAYS } from '../api/copies/limits.ts';
import { GROUP_KINDS, IDLE_DAYS } from '../api/friends/index.ts';
import { beat } from './attempts/outages.ts';
import { DAY_MS } from './calendar.ts';
import { allowsManyServers, type Database, giveWay } from './database/database.ts';
import { scrub } from './database/scrub.ts';
import { expirePhotos } from './photos/store.ts';
import { pastTest } from './standings/keys.ts';
import { mendRecords } from './standings/mending.ts';

const INTERVAL_MS = 3_600_000;
const UNUSED_PLAYER_MS = 30 * DAY_MS;
/** How long after its end a sent photo's link can still say why it is dead. */
const DEAD_LINK_MS = 365 * DAY_MS;
const ROWS_AT_ONCE = 500;
const GROUPS_AT_ONCE = 10;

/** Deletes what can no longer matter, a little at a time. No ranked result is ever among it. */
export async function cleanUp(database: Database, now: number, stop?: AbortSignal): Promise<void> {
  const { db } = database;
  async function pause(): Promise<void> {
    await giveWay();
    stop?.throwIfAborted();
  }
  async function deleteAll(
    table: string,
    key: string,
    condition: ReturnType<typeof sql>,
    atOnce = ROWS_AT_ONCE,
  ): Promise<void> {
    const [from, columns] = [sql.table(table), sql.raw(key)];
    const some = sql`
      delete from ${from} where (${columns}) in (select ${columns} from ${from} where ${condition} limit ${atOnce})
    `;
    do await pause();
    while (Number((await some.execute(db)).numAffectedRows) === atOnce);
  }

  // Far longer than a game may last, so that a late result is told why it is refused.
  await deleteAll('attempts', 'id', sql`issued_at + outage_ms < ${now - DAY_MS}`);
  await deleteAll('device_codes', 'hash', sql`expires_at < ${now}`);
  for (const kind of GROUP_KINDS) {
    await deleteAll(
      'groups',
      'id',
      sql`kind = ${kind} and used_at < ${now - IDLE_DAYS[kind] * DAY_MS}`,
      GROUPS_AT_ONCE,
    );
  }
  if (allowsManyServers(database)) await deleteAll('pulses', 'group_id, server', sql`sent_at < ${now - INTERVAL_MS}`);
  while (await expirePhotos(database, now)) await pause();
  await deleteAll('photos', 'id', sql`expires_at < ${now - DEAD_LINK_MS}`);
  await deleteAll('copies', 'id', sql`used_at < ${now - COPY_DAYS * DAY_MS}`, GROUPS_AT_ONCE);
  const unused = sql`name is null and created_at < ${now - UNUSED_PLAYER_MS}
    and not exists (select 1 from results where player_id = players.id)
    and not exists (select 1 from attempts where player_id = players.id)
    and not exists (select 1 from seats where player_id = players.id)
    and not exists (select 1 from admissions where player_id = players.id)
    and not exists (select 1 from photos where player_id = players.id)`;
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
    // After a long outage, open attempts must be credited with it before their age is judged.
    await beat(database, Date.now())
      .then(() => cleanUp(database, Date.now(), signal))
      .catch(failed('Clean-up'));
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
