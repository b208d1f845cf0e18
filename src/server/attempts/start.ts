import type { StartRequest } from '../../api/index.ts';
import { formatBoard } from '../../puzzle/index.ts';
import { drawRankedBoard } from '../../scoring/index.ts';
import { dayOf } from '../calendar.ts';
import { enterDaily } from '../daily/daily.ts';
import type { Database } from '../database/database.ts';
import { changeScores } from '../database/ledger.ts';
import { inserter } from '../database/rows.ts';
import type { AttemptRow } from '../database/tables.ts';
import { namesOf } from '../players/accounts.ts';
import { newId, secureRandom } from '../random.ts';
import { GAME_COLUMNS } from './columns.ts';

export interface Start extends StartRequest {
  readonly playerId: string;
}

const COLUMNS = { ...GAME_COLUMNS, issued_at: 'bigint' } as const;

const replaceAttempts = inserter({
  table: 'attempts',
  columns: COLUMNS,
  onConflict: `(player_id) do update set ${Object.keys(COLUMNS)
    .filter((name) => name !== 'player_id')
    .map((name) => `${name} = excluded.${name}`)}`,
});

async function newAttempt(transaction: Database, start: Start, now: number): Promise<AttemptRow> {
  const { playerId, size, display = 'numbers', input = null } = start;
  const attempt = { id: newId(), player_id: playerId, size, display, input, issued_at: now };
  if (!start.daily)
    return { ...attempt, day: null, ranked: 1, board: formatBoard(drawRankedBoard(size, secureRandom)) };
  const day = dayOf(now);
  const { board, first } = await enterDaily(transaction, playerId, day);
  return { ...attempt, day, ranked: Number(first), board };
}

/** Issues a board for each start, abandoning that player's open attempt. A player erased meanwhile gets none. */
export function startAttempts(
  database: Database,
  starts: readonly Start[],
  now: () => number,
): Promise<(AttemptRow | undefined)[]> {
  return changeScores(database, async (transaction) => {
    const players = await namesOf(
      transaction,
      starts.map(({ playerId }) => playerId),
    );
    const attempts: (AttemptRow | undefined)[] = [];
    const latest = new Map<string, AttemptRow>();
    for (const start of starts) {
      const attempt = players.has(start.playerId) ? await newAttempt(transaction, start, now()) : undefined;
      attempts.push(attempt);
      if (attempt) latest.set(start.playerId, attempt);
    }
    await replaceAttempts(transaction, [...latest.values()]);
    return attempts;
  });
}
