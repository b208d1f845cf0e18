import { type RawBuilder, sql } from 'kysely';
import type { Entry, Leaderboard, RecordLog, RecordsQuery } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import { rowsOf } from '../database/rows.ts';
import type { Best } from './bests.ts';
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

export interface OutlinedPage {
  readonly leaderboard: Leaderboard;
  /** All that can change on the page: its total, and each row's result and name. */
  readonly outline: string;
}

const totalOf = (key: string): RawBuilder<number> =>
  sql`select coalesce(sum(players), 0) as total from tallies where leaderboard = ${key}`;

const chosenOf = (key: string, { limit, offset }: Page): RawBuilder<Best> =>
  sql`select * from bests where leaderboard = ${key} order by score, seq limit ${limit} offset ${offset}`;

/** A page of a leaderboard that is kept ready. One statement reads it, so that its rows and its total agree. */
export async function readLeaderboard({ db }: Database, key: string, page: Page): Promise<OutlinedPage> {
  const { rows } = await sql<ListedRow & { seq: number; total: number }>`
    select total, page.* from (${totalOf(key)}) sums left join (
      select ${LISTED}, chosen.score, chosen.seq from (${chosenOf(key, page)}) chosen ${WITH_RESULT_AND_PLAYER}
    ) page on true order by score, seq
  `.execute(db);
  const { total } = rows[0]!;
  const found = rows.filter(({ attemptId }) => attemptId !== null);
  const entries = found.map((row, index) => ({ rank: page.offset + index + 1, ...listed(row) }));
  const outline = `${total}\n${found.map(({ seq, name }) => `${seq} ${name}`).join('\n')}`;
  return { leaderboard: { entries, total }, outline };
}

/** A page's outline alone, which is far quicker to read. */
export async function readOutline({ db }: Database, key: string, page: Page): Promise<string> {
  const { rows } = await sql<{ total: number; named: string | null }>`
    select (${totalOf(key)}) as total, string_agg(seq || ' ' || name, '\n' order by score, seq) as named
    from (${chosenOf(key, page)}) chosen join players on id = player_id
  `.execute(db);
  return `${rows[0]!.total}\n${rows[0]!.named ?? ''}`;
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
