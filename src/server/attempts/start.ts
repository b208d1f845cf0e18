import { sql } from 'kysely';
import { ApiError, type Attempt, DAILY_SIZE, MAX_OPEN_ATTEMPTS, type StartRequest } from '../../api/index.ts';
import { formatBoard } from '../../puzzle/index.ts';
import { drawRankedBoard } from '../../scoring/index.ts';
import { dayOf } from '../calendar.ts';
import { dailyBoard, useDailyTry } from '../daily/daily.ts';
import type { Database } from '../database/database.ts';
import { inserter, listOf } from '../database/rows.ts';
import type { AttemptRow } from '../database/tables.ts';
import { batchedChanges, type Change } from '../players/locks.ts';
import { idFrom, newId, secureRandom } from '../random.ts';
import { GAME_COLUMNS } from './columns.ts';

interface Start extends StartRequest {
  readonly id: string;
  readonly board: string;
  readonly day: string | null;
}

type Issued = Pick<AttemptRow, 'id' | 'board' | 'ranked' | 'day'>;

const insertAttempts = inserter({
  table: 'attempts',
  columns: { ...GAME_COLUMNS, issued_at: 'bigint', outage_ms: 'bigint', lives: 'bigint' },
});

/** The attempts that these starts' keys were given before, be they open, dropped or finished. */
async function findRepeated(transaction: Database, starts: readonly Start[]): Promise<Map<string, Issued>> {
  const keyed = starts.filter(({ key }) => key !== undefined).map(({ id }) => id);
  if (keyed.length === 0) return new Map();
  const { rows } = await sql<Issued>`
    select id, board, ranked, day from attempts where id in ${listOf(transaction, keyed)}
    union all select id, board, ranked, day from results where id in ${listOf(transaction, keyed)}
  `.execute(transaction.db);
  return new Map(rows.map((row) => [row.id, row]));
}

/** The ranked try of a daily board cannot be had again, so it loses no lives. */
async function takeLives(transaction: Database, playerIds: readonly string[], lives: number): Promise<void> {
  if (playerIds.length === 0) return;
  await sql`
    update attempts set lives = lives - ${lives}
    where player_id in ${listOf(transaction, playerIds)} and lives > 0 and (day is null or ranked = 0)
  `.execute(transaction.db);
}

async function issue(transaction: Database, changes: readonly Change<Start>[], now: () => number): Promise<Issued[]> {
  const starts = changes.map(({ input }) => input);
  const issued = await findRepeated(transaction, starts);
  const fresh: AttemptRow[] = [];
  const [dropping, keeping]: [string[], string[]] = [[], []];
  for (const { player, input: start } of changes.filter(({ input }) => !issued.has(input.id))) {
    const { id, size, board, day, display = 'numbers', input = null } = start;
    const isDailyTry = day !== null && (await useDailyTry(transaction, player.id, day));
    const game = { id, player_id: player.id, size, board, day, display, input };
    fresh.push({
      ...game,
      ranked: Number(day === null || isDailyTry),
      issued_at: now(),
      outage_ms: 0,
      lives: MAX_OPEN_ATTEMPTS,
    });
    if (!start.keepOthers) dropping.push(player.id);
    else if (!isDailyTry) keeping.push(player.id);
  }
  await takeLives(transaction, dropping, MAX_OPEN_ATTEMPTS);
  await takeLives(transaction, keeping, 1);
  await insertAttempts(transaction, fresh);
  for (const attempt of fresh) issued.set(attempt.id, attempt);
  return starts.map(({ id }) => issued.get(id)!);
}

export function checkStart({ daily, size }: StartRequest): void {
  if (daily && size !== DAILY_SIZE) throw new ApiError('bad-request', `The daily board is ${DAILY_SIZE}.`);
}

/** Gives the function that issues boards. Starts that come together share a commit. */
export function attemptStarter(
  database: Database,
  now: () => number,
): (playerId: string, request: StartRequest) => Promise<Attempt> {
  const store = batchedChanges(database, (inside, changes: Change<Start>[]) => issue(inside, changes, now));
  return async (playerId, request) => {
    checkStart(request);
    const { key, size, daily } = request;
    const today = daily ? dayOf(now()) : null;
    const { id, board, ranked, day } = await store(playerId, {
      ...request,
      id: key === undefined ? newId() : idFrom(`${playerId} ${key}`),
      board: today ? await dailyBoard(database, today) : formatBoard(drawRankedBoard(size, secureRandom)),
      day: today,
    });
    return { id, board, ranked: ranked === 1, day };
  };
}
