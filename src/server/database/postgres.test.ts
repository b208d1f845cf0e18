// Changes are held open in one transaction here, as a frozen server would hold them, while another server goes on.
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { onSharedPostgres } from '../../../test/support/databases.ts';
import { solvingLog } from '../../../test/support/ranked.ts';
import { checkFinish } from '../attempts/check.ts';
import { findOpenAttempts, storeResults } from '../attempts/store.ts';
import { changePlayer } from '../players/locks.ts';
import { removeResult } from '../standings/listing.ts';
import { DatabaseUnavailable, inTransaction } from './database.ts';

/** Stores a game of `ms`, all but the commit, which the function returned makes. */
async function holdGame(database, client, ms) {
  const { id, board } = await client.start({ size: '3x3' });
  const [attempt] = await findOpenAttempts(database, [id]);
  const input = checkFinish(attempt, solvingLog(board, { ms }), attempt.issued_at + ms);
  return new Promise((held, failed) => {
    const committed = changePlayer(database, client.id, async (transaction, player) => {
      await sql`set local idle_in_transaction_session_timeout = 0`.execute(transaction.db);
      await storeResults(transaction, [{ player, input }]);
      await new Promise((go) => held(() => Promise.all([go(), committed])));
    }).catch(failed);
  });
}

const namesOn = ({ entries }) => entries.map(({ name }) => name);

onSharedPostgres('a game that is held before its commit', ({ open }) => {
  test('holds up no other player, even one with the same time or a record', async () => {
    const database = await open();
    const { join, anyone } = await testApp(database);
    const [ada, bo, cy] = [await join('Ada'), await join('Bo'), await join()];
    const commit = await holdGame(database, ada, 9000);
    await bo.play({ ms: 9001 });
    await cy.play({ ms: 5000 });
    await cy.rename('Cy');
    await anyone.redeemDeviceCode((await bo.createDeviceCode()).code);
    expect(namesOn(await anyone.leaderboard({ size: '3x3' }))).toEqual(['Cy', 'Bo']);

    await commit();
    expect(await bo.leaderboard({ size: '3x3' })).toMatchObject({ total: 3, you: { rank: 3 } });
    expect(namesOn(await anyone.records({ size: '3x3' }))).toEqual(['Cy', 'Ada']);
  });

  test('takes its place in the log when the record that kept it out is removed meanwhile', async () => {
    const database = await open();
    const { join, anyone, clock } = await testApp(database);
    const forged = await (await join('Bot')).play({ ms: 3000 });
    const commit = await holdGame(database, await join('Ada'), 9000);
    const removal = removeResult(database, forged.id, clock.now);
    await vi.waitUntil(async () => (await anyone.leaderboard({ size: '3x3' })).total === 0, { timeout: 60_000 });
    await Promise.race([removal, new Promise((resolve) => setTimeout(resolve, 300))]);
    await commit();
    await removal;
    expect(namesOn(await anyone.records({ size: '3x3' }))).toEqual(['Ada']);
  });
});

onSharedPostgres('a request that a merge of its player overtakes', ({ open }) => {
  test('is answered for the player who was kept', async () => {
    const database = await open();
    const { join } = await testApp(database);
    const [kept, gone] = [await join('Ada'), await join()];
    const { id, board } = await gone.start({ size: '3x3' });
    const blocked = sql`select 1 from pg_stat_activity
      where datname = current_database() and cardinality(pg_blocking_pids(pid)) > 0 and query ~ 'tokens|players'`;
    const untilBlocked = (count) =>
      vi.waitUntil(async () => (await blocked.execute(database.db)).rows.length >= count, { timeout: 60_000 });

    // The merge locks both players, and then waits for their tokens.
    const pending = await inTransaction(database, async ({ db }) => {
      await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
      await sql`select 1 from tokens for update`.execute(db);
      const merge = kept.send('POST', '/players/me/merge', { token: gone.token });
      await untilBlocked(1);
      const overtaken = [gone.finish(id, solvingLog(board, { ms: 900 })), gone.createDeviceCode()];
      await untilBlocked(3);
      return [merge, ...overtaken].map(codeOf);
    });
    expect(await Promise.all(pending)).toEqual(['accepted', 'accepted', 'accepted']);
    expect((await kept.leaderboard({ size: '3x3' })).you).toMatchObject({ attemptId: id });
  });
});

onSharedPostgres('a kept plan', ({ open }) => {
  test('is used again, whatever other connections keep, and a change to its table costs one refusal', async () => {
    const busy = await open();
    for (let count = 0; count < 200; count++) await sql.raw(`select ${count}`).execute(busy.db);
    const { db } = await open();
    const everything = () => sql`select * from daily_boards`.execute(db);
    await everything();
    await everything();
    const uses = sql`select generic_plans from pg_prepared_statements where statement = 'select * from daily_boards'`;
    expect((await uses.execute(db)).rows).toEqual([{ generic_plans: 2 }]);

    await sql`alter table daily_boards add column later text`.execute(db);
    await expect(everything()).rejects.toThrow(DatabaseUnavailable);
    expect((await everything()).rows).toEqual([]);
  });
});
