// The leaderboards that are not kept ready are counted from the results, in short steps.
import { sql } from 'kysely';
import type { Display, Input, Leaderboard } from '../../api/index.ts';
import type { Measure } from '../../scoring/index.ts';
import { DAY_MS } from '../calendar.ts';
import { type Database, giveWay } from '../database/database.ts';
import { scoreSql } from './keys.ts';
import { type Page, readListed } from './queries.ts';

const STEP = 2000;

interface Count extends Page {
  readonly by: Measure;
  readonly display?: Display | undefined;
  readonly input?: Input | undefined;
}

type Scored = { player_id: string; score: number; seq: number };

const inOrder = (a: Scored, b: Scored): number => a.score - b.score || a.seq - b.seq;

/** Each listed player's best result of a day's, a week's or a daily span, in order. */
async function bestsOf({ db }: Database, span: string, { by, display, input }: Count): Promise<Scored[]> {
  const [kind, day, size] = span.split('/');
  const from = Date.parse(day!);
  // A daily board may be finished after midnight.
  const until = from + DAY_MS * (kind === 'week' ? 7 : kind === 'daily' ? 2 : 1);
  const conditions = [
    kind === 'daily' ? sql`day = ${day} and ranked = 1` : sql`day is null and size = ${size}`,
    ...(display ? [sql`display = ${display}`] : []),
    ...(input ? [sql`input = ${input}`] : []),
    sql`(select name from players where id = player_id) is not null`,
  ];
  const bests = new Map<string, Scored>();
  for (let last = { finished_at: from, seq: 0 }; ; await giveWay()) {
    const { rows } = await sql<Scored & { finished_at: number }>`
      select player_id, ${scoreSql(by)} as score, seq, finished_at from results
      where finished_at >= ${last.finished_at} and finished_at < ${until}
        and (finished_at > ${last.finished_at} or seq > ${last.seq}) and ${sql.join(conditions, sql` and `)}
      order by finished_at, seq limit ${STEP}
    `.execute(db);
    for (const { player_id, score, seq } of rows) {
      // The driver's own rows are slow to sort.
      const game = { player_id, score, seq };
      if (inOrder(game, bests.get(player_id) ?? game) <= 0) bests.set(player_id, game);
    }
    if (rows.length < STEP) return [...bests.values()].sort(inOrder);
    last = rows.at(-1)!;
  }
}

export async function countLeaderboard(
  database: Database,
  span: string,
  query: Count,
  playerId: string | undefined,
): Promise<Leaderboard> {
  const bests = await bestsOf(database, span, query);
  async function entriesFrom(offset: number, limit: number): Promise<Leaderboard['entries']> {
    const page = bests.slice(offset, offset + limit);
    const listed = await readListed(database, page);
    return page.flatMap(({ seq }, index) => (listed.has(seq) ? { rank: offset + index + 1, ...listed.get(seq)! } : []));
  }
  const own = bests.findIndex(({ player_id }) => player_id === playerId);
  const [you] = own < 0 ? [] : await entriesFrom(own, 1);
  const entries = await entriesFrom(query.offset, query.limit);
  return { entries, total: bests.length, ...(you && { you }) };
}
