import { sql } from 'kysely';
import type { Entry, Leaderboard, RecordLog, RecordsQuery } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import { rowsOf } from '../database/rows.ts';
import { mendRecords } from './mending.ts';
import { ranksOf } from './ranks.ts';
import { isKeptOut, readLog } from './records.ts';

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

/** A page of a leaderboard that is kept ready. One statement reads it, so that its rows and its total agree. */
export async function readLeaderboard({ db }: Database, key: string, { limit, offset }: Page): Promise<Leaderboard> {
  const { rows } = await sql<ListedRow & { total: number }>`
    select total, page.* from (select coalesce(sum(players), 0) as total from tallies where leaderboard = ${key}) sums
    left join (
      select ${LISTED}, chosen.score, chosen.seq from (
        select score, seq from bests where leaderboard = ${key} order by score, seq limit ${limit} offset ${offset}
      ) chosen ${WITH_RESULT_AND_PLAYER}
    ) page on true order by score, seq
  `.execute(db);
  const entries = rows.filter(({ attemptId }) => attemptId !== null);
  return {
    entries: entries.map((row, index) => ({ rank: offset + index + 1, ...listed(row) })),
    total: rows[0]!.total,
  };
}

export async function readOwnEntry(database: Database, key: string, playerId: string): Promise<Entry | undefined> {
  const { rows } = await sql<ListedRow & { score: number; seq: number }>`
    select ${LISTED}, chosen.score, chosen.seq from bests chosen ${WITH_RESULT_AND_PLAYER}
    where chosen.player_id = ${playerId} and leaderboard = ${key}
  `.execute(database.db);
  if (!rows[0]) return undefined;
  const best = { player_id: playerId, leaderboard: key, score: rows[0].score, seq: rows[0].seq };
  return { rank: (await ranksOf(database, [best])).get(best)!, ...listed(rows[0]) };
}

/** How results are listed, by their `seq`. One that was removed meanwhile is left out. */
export async function readListed(database: Database, chosen: readonly { seq: number }[]): Promise<Map<number, Listed>> {
  const { rows } = await sql<ListedRow & { seq: number }>`
    select ${LISTED}, chosen.seq from (${rowsOf(database, { seq: 'bigint' }, chosen)}) chosen ${WITH_RESULT_AND_PLAYER}
  `.execute(database.db);
  return new Map(rows.map((row) => [row.seq, listed(row)]));
}

/** A log with a gap in it would name the wrong records, so this waits for its mending. */
export async function readRecords(database: Database, query: Required<RecordsQuery>): Promise<RecordLog> {
  const { size, by, limit, offset } = query;
  const { log, gaps } = await readLog(database, [size]);
  if (gaps.length > 0) return mendRecords(database).then(() => readRecords(database, query));
  const page = log.filter((entry) => entry.measure === by && !isKeptOut(entry, log)).slice(offset, offset + limit);
  const entries = await readListed(database, page);
  return { entries: page.flatMap(({ seq }) => entries.get(seq) ?? []) };
}
