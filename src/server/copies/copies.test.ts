import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { onBothDatabases, sqlite } from '../../../test/support/databases.ts';
import { copyOn } from '../../api/copies/client.ts';
import { COPY_DAYS, MAX_COOKIES, MAX_DEVICES, MAX_PART_BYTES } from '../../api/copies/limits.ts';
import { API_ROOT } from '../../api/index.ts';
import { openLine } from '../../api/line.ts';
import { DAY_MS } from '../calendar.ts';
import { cleanUp } from '../housekeeping.ts';

const secret = () => randomBytes(16).toString('base64url');
const bytes = (count = 100) => randomBytes(count).toString('base64');

async function copiesApp(database, options) {
  const { app, clock, fetch } = await testApp(database, options);
  const as = (token) => copyOn(openLine({ server: '', fetch, token }));
  const inBrowser = (method, path, { token, ...rest } = {}) =>
    app.inject({
      method,
      url: `${API_ROOT}/copy/browser/${path}`,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      ...rest,
    });
  async function device(invite = secret()) {
    const token = secret();
    await as(token).register({ invite, salt: '', label: '' });
    return { ...as(token), token, invite, leave: (erase) => inBrowser('POST', 'leave', { token, payload: { erase } }) };
  }
  return { app, clock, as, device, inBrowser };
}

onBothDatabases('copies', ({ open }) => {
  test('of two devices that write a part at once, one must merge first', async () => {
    const { device, as } = await copiesApp(await open());
    const invite = secret();
    const both = await Promise.all([device(invite), device(invite)]);
    const data = [bytes(), bytes()];
    const fates = await Promise.all(
      both.map((each, index) => codeOf(each.write('a', { base: null, data: data[index] }))),
    );
    expect(fates.toSorted()).toEqual(['accepted', 'copy-changed']);
    const part = await both[0].read('a');
    expect(part.data).toBe(data[fates.indexOf('accepted')]);
    expect(await both[1].index()).toMatchObject({ parts: { a: part.tag }, devices: [{}, {}] });

    expect(await as(invite).index()).toEqual({ salt: '', parts: { a: part.tag }, devices: [] });
    expect(await codeOf(as(invite).write('a', { base: part.tag, data: bytes() }))).toBe('unknown-copy');
    expect(await codeOf((await device()).read('a'))).toBe('unknown-copy');
    await both[1].remove('a');
    expect((await both[0].index()).parts).toEqual({});
  });

  test('a dropped device and the old link are shut out, and an erased copy cannot be started again', async () => {
    const database = await open();
    const { device, as } = await copiesApp(database);
    const kept = await device();
    const lost = await device(kept.invite);
    await kept.write('a', { base: null, data: bytes() });
    const invite = secret();
    await kept.drop({ device: (await lost.index()).devices.find(({ isYou }) => isYou).id, invite, salt: 'new' });
    expect([await codeOf(lost.index()), await codeOf(as(kept.invite).read('a'))]).toEqual([
      'copy-closed',
      'unknown-copy',
    ]);
    await lost.leave(true);
    const third = await device(invite);
    expect(await third.index()).toMatchObject({ salt: 'new', parts: { a: expect.any(String) }, devices: [{}, {}] });

    await kept.leave(true);
    const tries = [third.index(), third.write('b', { base: null, data: bytes() }), device(invite), as(invite).index()];
    expect(await Promise.all(tries.map(codeOf))).toEqual(Array(4).fill('copy-erased'));
    expect(await database.db.selectFrom('copy_parts').selectAll().execute()).toEqual([]);
  });

  test('copies are limited in size, space, devices and age', async () => {
    const database = await open();
    const { device, clock } = await copiesApp(database, { copySpace: 3 });
    const [used, idle] = [await device(), await device()];
    const write = (id, size) => codeOf(idle.write(id, { base: null, data: bytes(size) }));
    expect(await write('a', MAX_PART_BYTES + 1)).toBe('too-large');
    expect([await write('a', MAX_PART_BYTES), await write('b', MAX_PART_BYTES)]).toEqual(['accepted', 'no-copy-space']);
    for (let count = 0; count < MAX_DEVICES + 2; count++) {
      clock.now += DAY_MS;
      await used.index();
      await device(used.invite);
    }
    expect((await used.index()).devices).toHaveLength(MAX_DEVICES);
    await cleanUp(database, clock.now + (COPY_DAYS - 1) * DAY_MS);
    expect([await codeOf(used.index()), await codeOf(idle.index())]).toEqual(['accepted', 'unknown-copy']);
    expect(await codeOf(used.write('a', { base: null, data: bytes(MAX_PART_BYTES) }))).toBe('accepted');
  });
});

test('a cookie that no script can read gives back the token and the key, until the device leaves', async () => {
  const database = await sqlite.open();
  const { device, inBrowser } = await copiesApp(database);
  const [{ token, invite, leave }, key] = [await device(), secret()];
  const [cookie] = (await inBrowser('PUT', 'cookie', { token, payload: { key } })).cookies;
  expect({ ...cookie }).toEqual({
    name: cookie.name,
    value: `${token}.${key}`,
    httpOnly: true,
    sameSite: 'Strict',
    maxAge: COPY_DAYS * 86_400,
  });
  const ask = () => inBrowser('GET', 'cookies', { cookies: { [cookie.name]: cookie.value, other: 'a.b' } });
  expect((await ask()).json()).toEqual({ devices: [{ token, key }] });
  const rows = await Promise.all(
    ['copies', 'copy_devices'].map((table) => database.db.selectFrom(table).selectAll().execute()),
  );
  for (const each of [token, key, invite]) expect(JSON.stringify(rows)).not.toContain(each);

  const [cleared] = (await leave(false)).cookies;
  expect([cleared.name, cleared.value, cleared.path]).toEqual([cookie.name, '', undefined]);
  expect((await ask()).json()).toEqual({ devices: [] });
});

test('a browser with many players keeps cookies for those who played last, which fit in a request', async () => {
  const { app, device, clock } = await copiesApp(await sqlite.open());
  const url = `${await app.listen({ host: '127.0.0.1', port: 0 })}${API_ROOT}/copy/browser`;
  const [jar, tokens] = [new Map(), []];
  async function ask(path, init = {}) {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(`${url}/${path}`, { ...init, headers: { ...init.headers, cookie } });
    for (const [name, value] of response.headers.getSetCookie().map((each) => each.split(/[=;]/))) {
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    return response;
  }
  for (let count = 0; count < MAX_COOKIES + 3; count++) {
    clock.now += 1000;
    tokens.unshift((await device()).token);
    const headers = { authorization: `Bearer ${tokens[0]}`, 'content-type': 'application/json' };
    await ask('cookie', {
      method: 'PUT',
      headers,
      body: JSON.stringify({ key: randomBytes(32).toString('base64url') }),
    });
  }
  expect(jar.size).toBe(MAX_COOKIES);
  expect((await (await ask('cookies')).json()).devices.map(({ token }) => token)).toEqual(tokens.slice(0, MAX_COOKIES));
});

test('with copies switched off none is taken, and one that is there can still be erased', async () => {
  const database = await sqlite.open();
  const old = await (await copiesApp(database)).device();
  const { device, as, inBrowser } = await copiesApp(database, { copies: false });
  expect([await codeOf(device()), await codeOf(as(old.token).index())]).toEqual(['copies-off', 'copies-off']);
  await inBrowser('POST', 'leave', { token: old.token, payload: { erase: true } });
  expect(await codeOf(old.index())).toBe('copy-erased');
});
