import { randomBytes } from 'node:crypto';
import { type Database, DatabaseUnavailable, inTransaction } from './database.ts';
import { readRevision } from './lanes.ts';

const TRIAL_INTERVAL_MS = 1000;
/** A few bytes may still fit on a disk that has no room for a game. */
const ROOM_BYTES = 256 * 1024;

/** Throws unless the database answers, takes writes, and has shown no damage. */
export async function checkHealth(database: Database): Promise<void> {
  const { condition } = database;
  if (condition.damage) throw new DatabaseUnavailable(new Error(`it is damaged (${condition.damage})`));
  await readRevision(database);
  if (!condition.full && Date.now() - (condition.lastTrialWrite ?? 0) < TRIAL_INTERVAL_MS) return;
  const filler = condition.full ? randomBytes(ROOM_BYTES).toString('base64') : '';
  await inTransaction(database, async ({ db }) => {
    await db.insertInto('trial_writes').values({ filler }).execute();
    await db.deleteFrom('trial_writes').execute();
  });
  condition.lastTrialWrite = Date.now();
  if (filler) condition.full = false;
}
