import { sql } from 'kysely';
import { DAY_MS } from './calendar.ts';
import type { Database } from './database/database.ts';
import { changeScores } from './database/ledger.ts';
import { pastTest } from './standings/keys.ts';

const INTERVAL_MS = 3_600_000;
const UNUSED_PLAYER_MS = 30 * DAY_MS;

/** Deletes what can no longer matter. No result is ever among it. */
export async function cleanUp(database: Database, now: number): Promise<void> {
  await changeScores(database, async ({ db }) => {
    // Far longer than a game may last, so that a late result is told why it is refused.
    await sql`delete from attempts where issued_at < ${now - DAY_MS}`.execute(db);
    await sql`delete from device_codes where expires_at < ${now}`.execute(db);
    await sql`
      delete from players where name is null and created_at < ${now - UNUSED_PLAYER_MS}
        and not exists (select 1 from results where player_id = players.id)
        and not exists (select 1 from attempts where player_id = players.id)
    `.execute(db);
  });
  const isPast = pastTest(now);
  const kept = await database.db.selectFrom('tallies').select('leaderboard').distinct().execute();
  for (const { leaderboard } of kept.filter((each) => isPast(each.leaderboard))) {
    await changeScores(database, async ({ db }) => {
      await db.deleteFrom('bests').where('leaderboard', '=', leaderboard).execute();
      await db.deleteFrom('tallies').where('leaderboard', '=', leaderboard).execute();
    });
    // SQLite never yields by itself, and requests are waiting.
    await new Promise(setImmediate);
  }
}

/** Cleans up now and every hour. The function returned stops that, and waits for a round in progress. */
export function keepHouse(database: Database, log: (line: string) => void): () => Promise<void> {
  const round = (): Promise<void> =>
    cleanUp(database, Date.now()).catch((error: Error) => log(`Clean-up failed and will be retried: ${error.message}`));
  let running = round();
  const timer = setInterval(() => {
    running = running.then(round);
  }, INTERVAL_MS);
  return () => {
    clearInterval(timer);
    return running;
  };
}
