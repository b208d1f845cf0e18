// Changes to whose results are public, with the leaderboards and the record log kept true.
import type { Database } from '../database/database.ts';
import { changeScores } from '../database/ledger.ts';
import { isId } from '../random.ts';
import { enterBests, withdrawBests } from './bests.ts';
import { STANDING_COLUMNS } from './keys.ts';
import { logRecord, mendRecords, RecordMarks } from './records.ts';

async function enterAllResults(transaction: Database, playerId: string, now: number): Promise<void> {
  const results = await transaction.db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .select(STANDING_COLUMNS)
    .where('player_id', '=', playerId)
    .where('ranked', '=', 1)
    .where('name', 'is not', null)
    .orderBy('seq')
    .execute();
  await enterBests(transaction, results, now);
  const personal = new RecordMarks();
  for (const entry of results.flatMap((result) => personal.take(result))) await logRecord(transaction, entry);
}

/** A first name lists the player, earlier results included. */
export function namePlayer(database: Database, id: string, name: string, now: number): Promise<void> {
  return changeScores(database, async (transaction) => {
    const before = await transaction.db.selectFrom('players').select('name').where('id', '=', id).executeTakeFirst();
    await transaction.db.updateTable('players').set({ name }).where('id', '=', id).execute();
    if (before?.name === null) await enterAllResults(transaction, id, now);
  });
}

export function erasePlayer(database: Database, id: string): Promise<void> {
  return changeScores(database, async (transaction) => {
    await withdrawBests(transaction, id);
    await transaction.db.deleteFrom('players').where('id', '=', id).execute();
    await mendRecords(transaction);
  });
}

/** Gives the id of the result's player, or nothing if there is no such result. */
export async function removeResult(database: Database, id: string, now: number): Promise<string | undefined> {
  if (!isId(id)) return undefined;
  return changeScores(database, async (transaction) => {
    const removal = transaction.db.deleteFrom('results').where('id', '=', id).returning('player_id');
    const playerId = (await removal.executeTakeFirst())?.player_id;
    if (playerId === undefined) return undefined;
    await mendRecords(transaction);
    await withdrawBests(transaction, playerId);
    await enterAllResults(transaction, playerId, now);
    return playerId;
  });
}
