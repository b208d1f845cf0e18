import { type RawBuilder, sql } from 'kysely';
import type { Display, Entry, Input, Leaderboard, RecordLog, RecordsQuery } from '../../api/index.ts';
import type { Measure } from '../../scoring/index.ts';
import type { Database } from '../database/database.ts';
import { rowsOf } from '../database/rows.ts';
import { scoreSql } from './keys.ts';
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

interface Recount extends Page {
  readonly by: Measure;
  readonly display?: Display | undefined;
  readonly input?: Input | undefined;
  /** A condition that picks a day's or a week's results. */
  readonly within: RawBuilder<unknown>;
  readonly playerId: string | undefined;
}

/** Counts a leaderboard that is not kept ready from the results themselves. */
export async function countLeaderboard({ db }: Database, query: Recount): Promise<Leaderboard> {
  const { by, display, input, within, playerId = '', limit, offset } = query;
  const { rows } = await sql<ListedRow & { place: number; total: number; player_id: string }>`
    select ${LISTED}, place, total, chosen.player_id from (
      select seq, player_id, row_number() over (order by score, seq) as place, count(*) over () as total from (
        select seq, player_id, ${scoreSql(by)} as score,
          row_number() over (partition by player_id order by ${scoreSql(by)}, seq) as nth
        from results where ${within} and ranked = 1
          ${display ? sql`and display = ${display}` : sql``} ${input ? sql`and input = ${input}` : sql``}
      ) games where nth = 1 and (select name from players where id = player_id) is not null
    ) chosen ${WITH_RESULT_AND_PLAYER}
    where place > ${offset} and place <= ${offset + limit} or place = 1 or chosen.player_id = ${playerId}
    order by place
  `.execute(db);
  const entryOf = (row: (typeof rows)[number]): Entry => ({ rank: row.place, ...listed(row) });
  const own = rows.find(({ player_id }) => player_id === playerId);
  return {
    entries: rows.filter(({ place }) => place > offset && place <= offset + limit).map(entryOf),
    // The first row is always read, for the total that it carries.
    total: rows[0]?.total ?? 0,
    ...(own && { you: entryOf(own) }),
  };
}

/** A log with a gap in it would name the wrong records, so this waits for its mending. */
export async function readRecords(database: Database, query: Required<RecordsQuery>): Promise<RecordLog> {
  const { size, by, limit, offset } = query;
  const { log, gaps } = await readLog(database, [size]);
  if (gaps.length > 0) return mendRecords(database).then(() => readRecords(database, query));
  const page = log.filter((entry) => entry.measure === by && !isKeptOut(entry, log)).slice(offset, offset + limit);
  const { rows } = await sql<ListedRow>`
    select ${LISTED} from (${rowsOf(database, { seq: 'bigint', score: 'bigint' }, page)}) chosen
    ${WITH_RESULT_AND_PLAYER} order by chosen.score, chosen.seq
  `.execute(database.db);
  return { entries: rows.map(listed) };
}
