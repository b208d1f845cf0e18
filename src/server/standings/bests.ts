// Keeps `bests` and `tallies` true to the results. The callers hold the locks of the players concerned.
import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import { raiseRevision } from '../database/lanes.ts';
import { inserter, rowsOf } from '../database/rows.ts';
import { tallyChanges } from '../database/score-bands.ts';
import type { Tables } from '../database/tables.ts';
import { pastTest, placesOf, type Standing, spansOf } from './keys.ts';

export type Best = Tables['bests'];

const saveBests = inserter({
  table: 'bests',
  columns: { player_id: 'text', leaderboard: 'text', score: 'bigint', seq: 'bigint' },
  onConflict: '(player_id, leaderboard) do update set score = excluded.score, seq = excluded.seq',
});

const addToTallies = inserter({
  table: 'tallies',
  columns: { leaderboard: 'text', band: 'bigint', lane: 'bigint', players: 'bigint' },
  onConflict: '(leaderboard, band, lane) do update set players = tallies.players + excluded.players',
});

async function retally(transaction: Database, added: readonly Best[], removed: readonly Best[]): Promise<void> {
  if (added.length + removed.length === 0) return;
  const lane = await raiseRevision(transaction);
  const changes = tallyChanges(added, removed).map((change) => ({ ...change, lane }));
  await addToTallies(transaction, changes);
}

export const slotOf = ({ player_id, leaderboard }: Best): string => player_id + leaderboard;

/**
 * Puts listed players' ranked results, oldest first, on every leaderboard where they improve on the player's best.
 * Gives the bests that those players held there before.
 */
export async function enterBests(transaction: Database, results: readonly Standing[], now: number): Promise<Best[]> {
  const isPast = pastTest(now);
  const candidates = new Map<string, Best>();
  for (const result of results) {
    for (const span of spansOf(result).filter((each) => !isPast(each))) {
      for (const { leaderboard, score } of placesOf(result, span)) {
        const best = { player_id: result.player_id, leaderboard, score, seq: result.seq };
        if (score < (candidates.get(slotOf(best))?.score ?? Number.POSITIVE_INFINITY))
          candidates.set(slotOf(best), best);
      }
    }
  }
  if (candidates.size === 0) return [];

  const slots = rowsOf(transaction, { player_id: 'text', leaderboard: 'text' }, [...candidates.values()]);
  const { rows: held } = await sql<Best>`
    select bests.* from (${slots}) slots cross join bests
    where bests.player_id = slots.player_id and bests.leaderboard = slots.leaderboard
  `.execute(transaction.db);
  const beaten: Best[] = [];
  for (const best of held) {
    if (candidates.get(slotOf(best))!.score < best.score) beaten.push(best);
    else candidates.delete(slotOf(best));
  }
  const improved = [...candidates.values()];
  await saveBests(transaction, improved);
  await retally(transaction, improved, beaten);
  return held;
}

export async function withdrawBests(transaction: Database, playerId: string): Promise<void> {
  const removed = await transaction.db.deleteFrom('bests').where('player_id', '=', playerId).returningAll().execute();
  await retally(transaction, [], removed);
}
