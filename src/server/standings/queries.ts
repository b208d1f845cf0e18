import { sql } from 'kysely';
import type { Entry, Leaderboard, RecordLog, RecordsQuery } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import { ranksOf } from './ranks.ts';

export interface Page {
  readonly limit: number;
  readonly offset: number;
}

type Listed = Omit<Entry, 'rank'>;
type ListedRow = Omit<Listed, 'finishedAt'> & { finished_at: number };

const LISTED = sql`name, time_ms as "timeMs", moves, results.id as "attemptId", finished_at`;
const WITH_RESULT_AND_PLAYER = sql`
  join results on results.seq = chosen.seq join players on players.id = results.player_id`;

function listed({ name, timeMs, moves, attemptId, finished_at }: ListedRow): Listed {
  return { name, timeMs, moves, attemptId, finishedAt: new Date(finished_at).toISOString() };
}

export async function readLeaderboard({ db }: Database, key: string, { limit, offset }: Page): Promise<Leaderboard> {
  const { rows } = await sql<ListedRow>`
    select ${LISTED} from (
      select score, seq from bests where leaderboard = ${key} order by score, seq limit ${limit} offset ${offset}
    ) chosen ${WITH_RESULT_AND_PLAYER} order by chosen.score, chosen.seq
  `.execute(db);
  const { rows: sums } = await sql<{ total: number }>`
    select coalesce(sum(players), 0) as total from tallies where leaderboard = ${key}
  `.execute(db);
  return { entries: rows.map((row, index) => ({ rank: offset + index + 1, ...listed(row) })), total: sums[0]!.total };
}

export async function readOwnEntry(database: Database, key: string, playerId: string): Promise<Entry | undefined> {
  const { rows } = await sql<ListedRow & { score: number; seq: number }>`
    select ${LISTED}, chosen.score, chosen.seq from bests chosen ${WITH_RESULT_AND_PLAYER}
    where chosen.player_id = ${playerId} and leaderboard = ${key}
  `.execute(database.db);
  const best = rows[0];
  if (!best) return undefined;
  const [rank] = await ranksOf(database, [{ player_id: playerId, leaderboard: key, score: best.score, seq: best.seq }]);
  return { rank: rank!, ...listed(best) };
}

export async function readRecords({ db }: Database, query: Required<RecordsQuery>): Promise<RecordLog> {
  const { rows } = await sql<ListedRow>`
    select ${LISTED} from records chosen ${WITH_RESULT_AND_PLAYER}
    where chosen.size = ${query.size} and measure = ${query.by}
    order by chosen.seq desc limit ${query.limit} offset ${query.offset}
  `.execute(db);
  return { entries: rows.map(listed) };
}
