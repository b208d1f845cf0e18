import { type Database, inTransaction } from '../database/database.ts';
import { scrub } from '../database/scrub.ts';
import { leaveAllGroups } from '../groups/leaving.ts';
import { withdrawAllPhotos } from '../photos/store.ts';
import { lockPlayers } from '../players/locks.ts';
import { withdrawBests } from '../standings/bests.ts';
import { mendRecords } from '../standings/mending.ts';

export async function erasePlayer(database: Database, id: string, now = Date.now()): Promise<void> {
  await inTransaction(database, async (transaction) => {
    await lockPlayers(transaction, [id]);
    await leaveAllGroups(transaction, id, now);
    await withdrawAllPhotos(transaction, id);
    await withdrawBests(transaction, id);
    await transaction.db.deleteFrom('players').where('id', '=', id).execute();
  });
  await mendRecords(database);
  await scrub(database);
}
