import { sql } from 'kysely';
import type { Finished } from '../../api/index.ts';
import { MEASURES, type Measure } from '../../scoring/index.ts';
import type { Database } from '../database/database.ts';
import { rowsOf } from '../database/rows.ts';
import { type Best, enterBests, slotOf } from './bests.ts';
import { leaderboardKey, mainSpan, type Standing, scoreOf, scoreSql } from './keys.ts';
import { ranksOf } from './ranks.ts';
import { logRecords } from './records.ts';

type Placing = Pick<Finished, 'ranks' | 'records' | 'standing'>;

export const UNPLACED: Placing = { ranks: null, records: { time: false, moves: false }, standing: null };

const byMeasure = <T>(make: (by: Measure) => T): Record<Measure, T> => ({ time: make('time'), moves: make('moves') });

function onMainLeaderboard(result: Standing, by: Measure): Best {
  const { player_id, seq } = result;
  return { player_id, leaderboard: leaderboardKey(mainSpan(result), by), score: scoreOf(by, result), seq };
}

/** Unlisted players are on no leaderboard, so their bests are looked up among their results. */
async function unlistedBests(transaction: Database, results: readonly Standing[], by: Measure): Promise<Best[]> {
  if (results.length === 0) return [];
  const asked = rowsOf(
    transaction,
    { player: 'text', leaderboard: 'text', of_size: 'text', of_day: 'text' },
    results.map((result) => {
      const { player_id, leaderboard } = onMainLeaderboard(result, by);
      return { player: player_id, leaderboard, of_size: result.size, of_day: result.day ?? '' };
    }),
  );
  const { rows } = await sql<Best>`
    select player_id, leaderboard, ${scoreSql(by)} as score, seq from (${asked}) asked cross join results
    where seq = (
      select seq from results
      where player_id = asked.player and size = of_size and coalesce(day, '') = of_day and ranked = 1
      order by ${scoreSql(by)}, seq limit 1
    )
  `.execute(transaction.db);
  return rows;
}

/** Enters different players' new ranked results in the standings, and gives how each has done, by its `seq`. */
export async function placeResults(
  transaction: Database,
  results: readonly Standing[],
  listedPlayers: ReadonlySet<string>,
): Promise<Map<number, Placing>> {
  if (results.length === 0) return new Map();
  const listed = results.filter(({ player_id }) => listedPlayers.has(player_id));
  const unlisted = results.filter(({ player_id }) => !listedPlayers.has(player_id));
  const earlier = await enterBests(transaction, listed, results[0]!.finished_at);
  for (const by of MEASURES) earlier.push(...(await unlistedBests(transaction, unlisted, by)));
  await logRecords(transaction, listed);

  const held = new Map(earlier.map((best) => [slotOf(best), best]));
  const scores = results.map((result) =>
    byMeasure((by) => {
      const game = onMainLeaderboard(result, by);
      const best = held.get(slotOf(game));
      return { game, best: best && best.score <= game.score ? best : game };
    }),
  );
  const asked = new Set(scores.flatMap((each) => MEASURES.flatMap((by) => [each[by].game, each[by].best])));
  const ranks = await ranksOf(transaction, [...asked]);

  function placingOf({ player_id, day }: Standing, index: number): Placing {
    const own = scores[index]!;
    const standing = byMeasure((by) => ({ best: own[by].best === own[by].game, rank: ranks.get(own[by].best)! }));
    return {
      ranks: byMeasure((by) => ranks.get(own[by].game)!),
      records: byMeasure((by) => day === null && standing[by].best && standing[by].rank === 1),
      standing: { listed: listedPlayers.has(player_id), ...standing },
    };
  }
  return new Map(results.map((result, index) => [result.seq, placingOf(result, index)]));
}
