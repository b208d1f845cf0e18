import { DAILY_SIZE, type Daily } from '../../api/index.ts';
import { formatBoard } from '../../puzzle/index.ts';
import { drawRankedBoard } from '../../scoring/index.ts';
import { DAY_MS, dayOf } from '../calendar.ts';
import type { Database } from '../database/database.ts';
import { secureRandom } from '../random.ts';

/** Gives the day's board, which is drawn for the day's first player. */
export async function dailyBoard({ db }: Database, day: string): Promise<string> {
  const stored = db.selectFrom('daily_boards').select('board').where('day', '=', day);
  const known = await stored.executeTakeFirst();
  if (known) return known.board;
  await db
    .insertInto('daily_boards')
    .values({ day, board: formatBoard(drawRankedBoard(DAILY_SIZE, secureRandom)) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).board;
}

/** Uses up the player's one ranked try of the day, and tells whether it was still unused. */
export async function useDailyTry({ db }: Database, playerId: string, day: string): Promise<boolean> {
  const entry = await db
    .insertInto('daily_entries')
    .values({ player_id: playerId, day })
    .onConflict((conflict) => conflict.doNothing())
    .returning('day')
    .executeTakeFirst();
  return entry !== undefined;
}

/** A streak lives until a whole day passes unsolved. */
function streakOf(solved: ReadonlySet<string | null>, now: number): number {
  const latest = solved.has(dayOf(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (solved.has(dayOf(latest - streak * DAY_MS))) streak++;
  return streak;
}

export async function readDaily({ db }: Database, playerId: string | undefined, now: number): Promise<Daily> {
  const day = dayOf(now);
  const today = { day, endsInMs: DAY_MS - (now % DAY_MS) };
  if (playerId === undefined) return { ...today, attempted: false, result: null, streak: 0 };

  const entry = await db
    .selectFrom('daily_entries')
    .select('day')
    .where('player_id', '=', playerId)
    .where('day', '=', day)
    .executeTakeFirst();
  const results = await db
    .selectFrom('results')
    .select(['id', 'day', 'time_ms', 'moves'])
    .where('player_id', '=', playerId)
    .where('day', 'is not', null)
    .where('ranked', '=', 1)
    .execute();
  const ranked = results.find((result) => result.day === day);
  return {
    ...today,
    attempted: entry !== undefined,
    result: ranked ? { attemptId: ranked.id, timeMs: ranked.time_ms, moves: ranked.moves } : null,
    streak: streakOf(new Set(results.map((result) => result.day)), now),
  };
}
