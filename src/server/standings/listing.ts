// Changes to whose results are public, with the leaderboards and the record log kept true.
import { type Database, inTransaction } from '../database/database.ts';
import { raiseRevision } from '../database/lanes.ts';
import { nextSeqs } from '../database/sequence.ts';
import { changePlayer, lockPlayers } from '../players/locks.ts';
import { isId } from '../random.ts';
import { enterBests, withdrawBests } from './bests.ts';
import { STANDING_COLUMNS } from './keys.ts';
import { mendRecords } from './mending.ts';
import { logRecords } from './records.ts';

/** Notes that a player's results become public only now, so that they take no record from anyone. */
export async function listResults(transaction: Database, playerId: string): Promise<void> {
  const [seq] = await nextSeqs(transaction, 1);
  await transaction.db.updateTable('results').set({ listed_seq: seq! }).where('player_id', '=', playerId).execute();
}

export async function enterAllResults(transaction: Database, playerId: string, now: number): Promise<void> {
  const results = await transaction.db
    .selectFrom('results')
    .select(STANDING_COLUMNS)
    .where('player_id', '=', playerId)
    .where('ranked', '=', 1)
    .orderBy('seq')
    .execute();
  await enterBests(transaction, results, now);
  await logRecords(transaction, results);
}

/** A first name lists the player, earlier results included. */
export function namePlayer(database: Database, id: string, name: string, now: number): Promise<void> {
  return changePlayer(database, id, async (transaction, before) => {
    await transaction.db.updateTable('players').set({ name }).where('id', '=', id).execute();
    await raiseRevision(transaction);
    if (before.name !== null) return;
    await listResults(transaction, id);
    await enterAllResults(transaction, id, now);
  });
}

/** Gives the id of the result's player, or nothing if there is no such result. */
export async function removeResult(database: Database, id: string, now: number): Promise<string | undefined> {
  const lookup = database.db.selectFrom('results').select('player_id').where('id', '=', id);
  const playerId = isId(id) ? (await lookup.executeTakeFirst())?.player_id : undefined;
  if (playerId === undefined) return undefined;
  const removed = await inTransaction(database, async (transaction) => {
    const player = (await lockPlayers(transaction, [playerId])).get(playerId);
    if (!player) return false;
    await transaction.db.deleteFrom('results').where('id', '=', id).execute();
    await withdrawBests(transaction, playerId);
    if (player.name !== null) await enterAllResults(transaction, playerId, now);
    return true;
  });
  // Its player was erased or merged meanwhile.
  if (!removed) return removeResult(database, id, now);
  await mendRecords(database);
  return playerId;
}
