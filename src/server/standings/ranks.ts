import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import { rowsOf } from '../database/rows.ts';
import { bandOf, fineBandOf, fineKey } from '../database/score-bands.ts';
import type { Best } from './bests.ts';

const COLUMNS = {
  position: 'bigint',
  player_id: 'text',
  leaderboard: 'text',
  band: 'bigint',
  fine_key: 'text',
  fine_band: 'bigint',
  score: 'bigint',
  seq: 'bigint',
} as const;

/** Each score's place among the other players' bests: whole bands ahead are summed, and only its own is counted. */
export async function ranksOf(database: Database, scores: readonly Best[]): Promise<Map<Best, number>> {
  const asked = scores.map((best, position) => ({
    ...best,
    position,
    band: bandOf(best.score),
    fine_key: fineKey(best.leaderboard),
    fine_band: fineBandOf(best.leaderboard, best.score),
  }));
  const { rows } = await sql<{ place: number }>`
    with asked as materialized (${rowsOf(database, COLUMNS, asked)})
    select 1
      + (select coalesce(sum(players), 0) from tallies where leaderboard = asked.leaderboard and band < asked.band)
      + (select coalesce(sum(players), 0) from tallies
          where leaderboard = asked.fine_key and band >= asked.band and band < asked.fine_band)
      + (select count(*) from bests
          where leaderboard = asked.leaderboard and score >= asked.fine_band and score < asked.score)
      + (select count(*) from bests where leaderboard = asked.leaderboard and score = asked.score and seq < asked.seq)
      - coalesce((
          select case when (score, seq) < (asked.score, asked.seq) then 1 else 0 end from bests
          where player_id = asked.player_id and leaderboard = asked.leaderboard
        ), 0) as place
    from asked order by position
  `.execute(database.db);
  return new Map(rows.map(({ place }, index) => [scores[index]!, place]));
}
