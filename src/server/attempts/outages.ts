// A ranked time leaves out the time in which no server could store a result. Servers write a heartbeat to the database,
// so any outage, be it theirs or the database's, is a gap between two beats.
import { sql } from 'kysely';
import { LAG_ALLOWANCE_MS, MAX_TIME_MS } from '../../scoring/index.ts';
import { batched } from '../database/batched.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { checkHealth } from '../database/health.ts';
import type { AttemptRow } from '../database/tables.ts';

const BEAT_MS = 1000;
const SHORTEST_OUTAGE_MS = 1500;

/** How long the server has been able to take this attempt's result. */
export const uptimeOf = ({ issued_at, outage_ms }: AttemptRow, now: number): number => now - issued_at - outage_ms;

/** Of any number of servers that come back together, one does this. */
async function creditOutage({ db }: Database, beganAt: number, now: number): Promise<void> {
  const claim = db.updateTable('heartbeat').set({ beat_at: now }).where('beat_at', '=', beganAt);
  if (!(await claim.executeTakeFirst()).numUpdatedRows) return;
  await sql`
    update attempts
    set outage_ms = outage_ms + ${now} - case when issued_at > ${beganAt} then issued_at else ${beganAt} end
    where lives > 0 and issued_at < ${now - SHORTEST_OUTAGE_MS}
      and issued_at + outage_ms > ${beganAt - MAX_TIME_MS - LAG_ALLOWANCE_MS}
  `.execute(db);
}

/** Notes that results can be stored now. If the last beat is long ago, the open attempts are credited with the gap. */
export async function beat(database: Database, now: number): Promise<void> {
  const { db } = database;
  // A beat may still fit on a disk that has no room for a game.
  if (database.condition.full) await checkHealth(database);
  const lookup = db.selectFrom('heartbeat').select('beat_at');
  // A server that nobody plays on writes nothing.
  const last = await lookup.where(sql<boolean>`exists (select 1 from attempts)`).executeTakeFirst();
  if (!last) return;
  if (now - last.beat_at <= SHORTEST_OUTAGE_MS) {
    await db.updateTable('heartbeat').set({ beat_at: now }).where('beat_at', '<', now).execute();
  } else await inTransaction(database, (transaction) => creditOutage(transaction, last.beat_at, now));
}

export interface Heartbeat {
  start(): void;
  stop(): void;
  /** Settles once every outage so far is credited. While the beats are regular, that is at once. */
  caughtUp(): Promise<void>;
}

export function createHeartbeat(database: Database): Heartbeat {
  let timer: NodeJS.Timeout | undefined;
  let beatAt = 0;
  const beatNow = batched(async (callers: undefined[]) => {
    const now = Date.now();
    if (timer) await beat(database, now);
    beatAt = now;
    return callers;
  });
  // A beat that fails is the outage that the next one measures.
  const tryBeat = (): void => void beatNow(undefined).catch(() => {});
  return {
    start() {
      timer = setInterval(tryBeat, BEAT_MS);
      tryBeat();
    },
    stop() {
      clearInterval(timer);
      timer = undefined;
    },
    async caughtUp() {
      if (timer && Date.now() - beatAt > SHORTEST_OUTAGE_MS) await beatNow(undefined);
    },
  };
}
