import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import { rowsOf } from '../database/rows.ts';
import type { Best } from './bests.ts';
import { bandOf } from './keys.ts';

const COLUMNS = {
  position: 'bigint',
  player_id: 'text',
  leaderboard: 'text',
  band: 'bigint',
  score: 'bigint',
  seq: 'bigint',
} as const;

/** Each score's place among the other players' bests: whole bands ahead are summed, and only its own is counted. */
export async function ranksOf(database: Database, scores: readonly Best[]): Promise<Map<Best, number>> {
  const asked = scores.map((score, position) => ({ ...score, position, band: bandOf(score.score) }));
  const { rows } = await sql<{ place: number }>`
    select 1
      + (select coalesce(sum(players), 0) from tallies where leaderboard = asked.leaderboard and band < asked.band)
      + (select count(*) from bests where leaderboard = asked.leaderboard and score >= asked.band and score < asked.score)
      + (select count(*) from bests where leaderboard = asked.leaderboard and score = asked.score and seq < asked.seq)
      - coalesce((
          select case when (score, seq) < (asked.score, asked.seq) then 1 else 0 end from bests
          where player_id = asked.player_id and leaderboard = asked.leaderboard
        ), 0) as place
    from (${rowsOf(database, COLUMNS, asked)}) asked order by position
  `.execute(database.db);
  return new Map(rows.map(({ place }, index) => [scores[index]!, place]));
}
