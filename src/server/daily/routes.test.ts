import { expect, test } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { DAY_MS } from '../calendar.ts';

const DAILY = { size: '4x4', daily: true };

onBothDatabases('the daily board', ({ open }) => {
  test('is the same for everyone on every server, and new each day', async () => {
    const database = await open();
    const [here, there] = [await testApp(database), await testApp(database)];
    const [ada, bo] = [await here.join('Ada'), await there.join('Bo')];
    const [first, second] = await Promise.all([ada.start(DAILY), bo.start(DAILY)]);
    expect(second).toMatchObject({ board: first.board, day: '2030-01-09', ranked: true });
    here.clock.now += DAY_MS;
    expect((await ada.start(DAILY)).board).not.toBe(first.board);
    expect(await codeOf(ada.start({ size: '3x3', daily: true }))).toBe('bad-request');
  });

  test('ranks only a first attempt, finished or not, and only on its own board', async () => {
    const { join, anyone } = await testApp(await open());
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    const first = await ada.play({ ...DAILY, ms: 50_000 });
    expect(first).toMatchObject({ ranks: { time: 1 }, records: { time: false } });
    expect((await ada.play({ ...DAILY, ms: 10_000 })).ranks).toBeNull();
    await bo.start(DAILY);
    expect((await bo.play(DAILY)).ranks).toBeNull();

    expect((await anyone.leaderboard({ daily: true })).entries).toMatchObject([{ name: 'Ada', timeMs: 50_000 }]);
    expect((await anyone.leaderboard({ size: '4x4' })).entries).toEqual([]);
    expect((await anyone.records({ size: '4x4' })).entries).toEqual([]);
    expect(await ada.daily()).toMatchObject({ attempted: true, result: { attemptId: first.id, timeMs: 50_000 } });
    expect(await bo.daily()).toMatchObject({ attempted: true, result: null, streak: 0 });
  });

  test('hides its replays until the day ends, and keeps its table', async () => {
    const { join, anyone, clock } = await testApp(await open());
    const { id, log } = await (await join('Ada')).play(DAILY);
    clock.now = Date.parse('2030-01-09T23:59:59.999Z');
    expect(await codeOf(anyone.replay(id))).toBe('replay-hidden');
    expect((await anyone.daily()).endsInMs).toBe(1);
    clock.now++;
    expect(await anyone.replay(id)).toMatchObject(log);
    expect((await anyone.leaderboard({ daily: true })).total).toBe(0);
    expect((await anyone.leaderboard({ daily: '2030-01-09' })).total).toBe(1);
  });

  test('counts a streak until a whole day is missed', async () => {
    const { join, clock } = await testApp(await open());
    const ada = await join();
    const streaks = [];
    for (const plays of [true, true, false, false, true]) {
      if (plays) await ada.play(DAILY);
      streaks.push((await ada.daily()).streak);
      clock.now += DAY_MS;
    }
    expect(streaks).toEqual([1, 2, 2, 0, 1]);
  });
});
