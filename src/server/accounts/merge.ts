import { sql } from 'kysely';
import { ApiError, type Player } from '../../api/index.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { scrub } from '../database/scrub.ts';
import { mergeSeats } from '../groups/leaving.ts';
import { playersOfTokens } from '../players/accounts.ts';
import { lockPlayers, unknownPlayer } from '../players/locks.ts';
import { withdrawBests } from '../standings/bests.ts';
import { enterAllResults, listResults } from '../standings/listing.ts';

const nobodyToMerge = (): ApiError => new ApiError('unknown-player', 'No player has the token that is to be merged.');

/** A player has one ranked try a day: where both had one, the earlier result stands, and no open try ranks. */
async function mergeDailies({ db }: Database, kept: string, gone: string): Promise<void> {
  const both = sql`player_id in (${kept}, ${gone}) and day in (
    select day from daily_entries where player_id in (${kept}, ${gone}) group by day having count(*) = 2
  )`;
  await sql`update attempts set ranked = 0 where ${both}`.execute(db);
  await sql`
    update results set ranked = 0
    where ${both} and seq not in (select min(seq) from results where ${both} and ranked = 1 group by day)
  `.execute(db);
  await sql`
    insert into daily_entries select ${kept}, day from daily_entries where player_id = ${gone} on conflict do nothing
  `.execute(db);
}

/** Moves all that the token's player has to the one who is kept. The token moves too, so a repeat changes nothing. */
export async function mergePlayers(database: Database, keptId: string, token: string, now: number): Promise<Player> {
  const [other] = await playersOfTokens(database, [token]);
  if (!other) throw nobodyToMerge();
  const merged = await inTransaction(database, async (transaction) => {
    const { db } = transaction;
    const players = await lockPlayers(transaction, [keptId, other.id]);
    const [kept, gone] = [players.get(keptId), players.get(other.id)];
    if (!kept) throw unknownPlayer();
    if (!gone) {
      // A repeat may have waited for the very merge that it repeats.
      if ((await playersOfTokens(transaction, [token]))[0]?.id === keptId) return kept;
      throw nobodyToMerge();
    }
    if (gone === kept) return kept;

    const name = kept.name ?? gone.name;
    await mergeSeats(transaction, kept.id, gone.id, now);
    await mergeDailies(transaction, kept.id, gone.id);
    for (const player of [kept, gone]) {
      await withdrawBests(transaction, player.id);
      if (player.name === null && name !== null) await listResults(transaction, player.id);
    }
    for (const table of ['tokens', 'attempts', 'results', 'photos'] as const) {
      await db.updateTable(table).set({ player_id: kept.id }).where('player_id', '=', gone.id).execute();
    }
    await db.deleteFrom('players').where('id', '=', gone.id).execute();
    await db.updateTable('players').set({ name }).where('id', '=', kept.id).execute();
    if (name !== null) await enterAllResults(transaction, kept.id, now);
    return { id: kept.id, name };
  });
  await scrub(database);
  return merged;
}
