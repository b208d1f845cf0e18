import { expect, test } from 'vitest';
import { codeOf, NOON, testApp } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { solvingLog } from '../../../test/support/ranked.ts';
import { MAX_TIME_MS } from '../../scoring/index.ts';
import { DAY_MS } from '../calendar.ts';
import { cleanUp } from '../housekeeping.ts';
import { beat } from './outages.ts';

onBothDatabases('a ranked time', ({ open }) => {
  async function server() {
    const database = await open();
    const { join, clock } = await testApp(database);
    async function down(ms) {
      clock.now += ms;
      // Two servers come back together.
      await Promise.all([beat(database, clock.now), beat(database, clock.now)]);
    }
    async function up(seconds) {
      for (let second = 0; second < seconds; second++) await down(1000);
    }
    async function start() {
      const player = await join();
      const { id, board } = await player.start({ size: '3x3' });
      return {
        finish: async (ms) => (await player.finish(id, solvingLog(board, { ms }))).timeMs,
        state: async () => (await player.get(`/attempts/${id}/state`)).state,
      };
    }
    return { database, clock, up, down, start };
  }

  test('leaves out each outage, and nothing else', async () => {
    const { up, down, start } = await server();
    const [quick, long, late, ahead] = [await start(), await start(), await start(), await start()];
    await up(2);
    await down(15_000);
    expect(await quick.finish(3000)).toBe(3000);
    expect(await long.finish(16_500)).toBe(16_500);
    expect(await codeOf(ahead.finish(18_001))).toBe('time-ahead');
    await up(5);
    await down(60_000);
    await up(3);
    expect(await late.finish(3000)).toBe(2000 + 5000 + 3000 - 1000);
  });

  test('gains nothing from an outage, or an idle spell, that came before its start', async () => {
    const { clock, up, start } = await server();
    clock.now += 60_000;
    const game = await start();
    await up(10);
    expect(await game.finish(3000)).toBe(9000);
  });

  test('outlasts an outage of days, which revives no attempt that had run out', async () => {
    const { database, clock, down, start } = await server();
    const stale = await start();
    clock.now = NOON + MAX_TIME_MS + 2000;
    await database.db.updateTable('heartbeat').set({ beat_at: clock.now }).execute();
    const game = await start();
    await down(3 * DAY_MS);
    expect([await stale.state(), await game.state()]).toEqual(['expired', 'open']);
    await cleanUp(database, clock.now);
    expect(await game.finish(3000)).toBe(3000);
  });
});
