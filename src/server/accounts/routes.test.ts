import { expect, test } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { onBothDatabases, sqlite } from '../../../test/support/databases.ts';
import { solvingLog } from '../../../test/support/ranked.ts';
import { DAY_MS } from '../calendar.ts';
import { cleanUp } from '../housekeeping.ts';
import { NAME_LISTS } from '../players/generated-names.ts';

const PERSONAL_TABLES = 'players tokens device_codes attempts results daily_entries bests records'.split(' ');
const rowsIn = async ({ db }, tables) =>
  (await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()))).flat();

onBothDatabases('players', ({ open }) => {
  test('a first game counts, and nothing of it is public until a name is accepted', async () => {
    const { join, anyone } = await testApp(await open());
    const player = await join();
    const { id, ranks } = await player.play();
    expect(ranks).toEqual({ time: 1, moves: 1 });
    expect((await anyone.leaderboard({ size: '3x3' })).entries).toEqual([]);
    expect((await anyone.records({ size: '3x3' })).entries).toEqual([]);
    expect(await codeOf(anyone.replay(id))).toBe('unknown-attempt');
    expect((await player.replay(id)).name).toBeNull();

    const name = `<i>'; drop--"\\ 李`;
    await player.rename(name);
    expect((await anyone.leaderboard({ size: '3x3' })).entries).toMatchObject([{ name, attemptId: id }]);
    expect((await anyone.records({ size: '3x3' })).entries).toMatchObject([{ name, attemptId: id }]);
    expect((await anyone.replay(id)).name).toBe(name);
  });

  test('one request makes a player and starts their game', async () => {
    const { send, clientOf, clock } = await testApp(await open());
    const { token, attempt } = await send(undefined, 'POST', '/players', { start: { size: '3x3', key: 'k' } });
    expect(await clientOf(token).start({ size: '3x3', key: 'k' })).toEqual(attempt);
    clock.now += 5000;
    expect((await clientOf(token).finish(attempt.id, solvingLog(attempt.board, { ms: 5000 }))).timeMs).toBe(5000);
  });

  test('a merge moves results, streak, open games and devices, and leaves one name and one daily try', async () => {
    const { join, anyone, clock } = await testApp(await open());
    const [old, kept] = [await join('Old'), await join('Kept')];
    const daily = { size: '4x4', daily: true };
    await old.play(daily);
    clock.now += DAY_MS;
    const firstTry = await old.play({ ...daily, ms: 50_000 });
    await kept.play({ ...daily, ms: 10_000 });
    const best = await old.play({ ms: 5000 });
    await kept.play({ ms: 8000 });
    const running = await old.start({ size: '3x3' });

    const merge = (token) => kept.send('POST', '/players/me/merge', { token });
    const player = { id: kept.id, name: 'Kept' };
    expect(await Promise.all([merge(old.token), merge(old.token)])).toEqual([player, player]);
    expect(await old.me()).toEqual(player);
    expect((await anyone.leaderboard({ size: '3x3' })).entries).toMatchObject([{ name: 'Kept', attemptId: best.id }]);
    expect((await anyone.leaderboard({ daily: true })).entries).toMatchObject([{ attemptId: firstTry.id }]);
    expect(await kept.daily()).toMatchObject({ streak: 2, result: { attemptId: firstTry.id } });
    expect((await kept.get(`/attempts/${running.id}/state`)).state).toBe('open');
    expect(await codeOf(merge('made-up'))).toBe('unknown-player');
  });

  test('a school allows only generated names', async () => {
    const { anyone, join } = await testApp(await open(), { generatedNames: true });
    const { name, generatedOnly } = await anyone.suggestName();
    expect(generatedOnly).toBe(true);
    expect(await codeOf(anyone.createPlayer('Ada'))).toBe('name-not-generated');
    expect(await codeOf((await join(name)).rename('Ada'))).toBe('name-not-generated');
  });

  test('a device code works once, however it is typed, and for ten minutes', async () => {
    const { join, anyone, clientOf, clock } = await testApp(await open());
    const ada = await join('Ada');
    const { code } = await ada.createDeviceCode();
    const { token } = await anyone.redeemDeviceCode(` ${code.toLowerCase().replace('-', ' ')}`);
    expect(await clientOf(token).me()).toEqual(await ada.me());
    expect(await codeOf(anyone.redeemDeviceCode(code))).toBe('unknown-code');

    const late = await ada.createDeviceCode();
    clock.now += late.expiresInMs;
    expect(await codeOf(anyone.redeemDeviceCode(late.code))).toBe('unknown-code');
  });

  test('no secret or address is stored, and erasing leaves nothing', async () => {
    const database = await open();
    const ada = await (await testApp(database)).join('Ada');
    await ada.play();
    await ada.play({ size: '4x4', daily: true });
    await ada.start({ size: '3x3' });
    const { code } = await ada.createDeviceCode();
    const stored = JSON.stringify(await rowsIn(database, PERSONAL_TABLES));
    expect(stored).toContain('Ada');
    for (const secret of [ada.token, code, code.replace('-', ''), '127.0.0.1']) expect(stored).not.toContain(secret);

    await ada.erase();
    expect(await rowsIn(database, PERSONAL_TABLES)).toEqual([]);
    expect(await codeOf(ada.me())).toBe('unauthorized');
  });

  test('clean-up takes abandoned attempts, unused players and past tables, and nothing else', async () => {
    const database = await open();
    const { join, clock, anyone } = await testApp(database);
    const [named, shy, unused] = [await join('Ada'), await join(), await join()];
    await named.play();
    await shy.play();
    await unused.start({ size: '3x3' });
    clock.now += 31 * DAY_MS;
    const fresh = await named.start({ size: '3x3' });
    await cleanUp(database, clock.now);

    expect(await rowsIn(database, ['attempts'])).toMatchObject([{ id: fresh.id }]);
    expect(await rowsIn(database, ['results'])).toHaveLength(2);
    expect([await codeOf(shy.me()), await codeOf(unused.me())]).toEqual(['accepted', 'unauthorized']);
    const spans = (await rowsIn(database, ['bests', 'tallies'])).map(({ leaderboard }) => leaderboard.split('/')[0]);
    expect(new Set(spans)).toEqual(new Set(['all']));
    expect((await anyone.leaderboard({ size: '3x3' })).total).toBe(1);
  });
});

test('a name is suggested in the language asked for, or else in English', async () => {
  const { anyone } = await testApp(await sqlite.open());
  async function languagesOfName(lang) {
    const { name } = await anyone.get('/names/random', { lang });
    return Object.keys(NAME_LISTS).filter((tag) => NAME_LISTS[tag].animals.some((animal) => name.includes(animal)));
  }
  for (const lang of Object.keys(NAME_LISTS)) expect(await languagesOfName(lang)).toContain(lang);
  for (const lang of [undefined, 'xx', '__proto__', 'constructor']) expect(await languagesOfName(lang)).toContain('en');
});

onBothDatabases('signing the other devices out', ({ open }) => {
  test('ends their tokens and codes, and of two devices that try at once, one stays', async () => {
    const { app, join, anyone, clientOf } = await testApp(await open());
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    const phone = await anyone.redeemDeviceCode((await ada.createDeviceCode()).code);
    const { code } = await ada.createDeviceCode();
    async function signOthersOut({ token }) {
      const headers = { authorization: `Bearer ${token}` };
      return (await app.inject({ method: 'DELETE', url: '/api/v1/players/me/other-tokens', headers })).statusCode;
    }
    const statuses = await Promise.all([ada, phone].map(signOthersOut));
    expect(statuses.toSorted()).toEqual([204, 401]);
    const [kept, dropped] = statuses[0] === 204 ? [ada, phone] : [phone, ada];
    expect(await signOthersOut(kept)).toBe(204);
    const fates = await Promise.all([kept, dropped, bo].map(({ token }) => codeOf(clientOf(token).me())));
    expect(fates).toEqual(['accepted', 'unauthorized', 'accepted']);
    expect(await codeOf(anyone.redeemDeviceCode(code))).toBe('unknown-code');
  });
});
