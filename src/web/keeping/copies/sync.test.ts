import { expect, it } from 'vitest';
import { codeOf, testApp } from '../../../../test/support/app.ts';
import { sqlite } from '../../../../test/support/databases.ts';
import { copyOn } from '../../../api/copies/client.ts';
import { openLine } from '../../../api/line.ts';
import { memoryStorage } from '../../platform/storage.ts';
import { album } from '../../store/kept/album.ts';
import { copiedArchives, copy } from '../../store/kept/copy.ts';
import { sentPhotos } from '../../store/kept/pictures.ts';
import { settings } from '../../store/kept/settings.ts';
import { who } from '../../store/kept/who.ts';
import { openStores } from '../../store/stores.ts';
import { newCopy, startCopy, syncArchives, syncCopy } from './player-copy.ts';
import { partId, sealJson } from './sealed.ts';

async function twoDevices() {
  const database = await sqlite.open();
  const { fetch, send } = await testApp(database);
  const requests = [];
  function noting(url, init) {
    requests.push(init.method);
    return fetch(url, init);
  }
  const host = { connect: (token) => copyOn(openLine({ server: '', fetch: noting, token })), label: 'Linux' };
  function device() {
    const items = new Map();
    const stores = openStores(memoryStorage(items), '');
    return { ...stores, items, sync: () => syncCopy(host, stores) };
  }
  const [phone, tablet] = [device(), device()];
  startCopy(phone);
  tablet.of(copy).update(() => newCopy({ key: phone.of(copy).value.key }));
  return { database, host, send, requests, phone, tablet };
}

const solve = (device, id) => device.of(album).update((old) => ({ ...old, pictures: { ...old.pictures, [id]: 1 } }));
const solved = (device) => Object.keys(device.of(album).value.pictures);

it('brings two devices into step, even when they sync at once, and then only asks', async () => {
  const { database, phone, tablet, requests } = await twoDevices();
  phone.of(who).update((old) => ({ ...old, name: 'Marguerite' }));
  phone.of(sentPhotos).update(() => ({ a: { key: Array(32).fill(1), photo: 'p', print: '', sentAt: 1 } }));
  await phone.sync();
  await tablet.sync();
  solve(phone, 'tiger');
  solve(tablet, 'whale');
  tablet.of(sentPhotos).update(() => ({}));
  await Promise.all([phone.sync(), tablet.sync()]);
  await phone.sync();
  await tablet.sync();
  for (const each of [phone, tablet]) {
    expect([solved(each), each.of(sentPhotos).value, each.of(who).value.name]).toEqual([
      ['tiger', 'whale'],
      {},
      'Marguerite',
    ]);
  }
  requests.length = 0;
  await phone.sync();
  expect(requests).toEqual(['GET']);
  const parts = await database.db.selectFrom('copy_parts').selectAll().execute();
  expect(parts.map(({ id, data }) => id + Buffer.from(data).toString('latin1')).join()).not.toMatch(
    /Marguerite|tiger|album|version/,
  );
});

it('mends a device from its copy, and a server from its devices', async () => {
  const { database, phone, tablet } = await twoDevices();
  solve(phone, 'tiger');
  await phone.sync();
  phone.items.delete('shuffle.album');
  await phone.sync();
  expect(solved(phone)).toEqual(['tiger']);
  await database.db.deleteFrom('copies').execute();
  await phone.sync();
  await tablet.sync();
  expect(solved(tablet)).toEqual(['tiger']);
});

it('leaves a part from a newer release as it is', async () => {
  const { host, phone } = await twoDevices();
  await phone.sync();
  const { key, token } = phone.of(copy).value;
  const [id, data] = [partId(key, 'stores', 'settings'), sealJson(key, { name: 'settings', content: { version: 99 } })];
  await host.connect(token).write(id, { base: null, data });
  phone.of(settings).update((old) => ({ ...old, sound: false }));
  await phone.sync();
  expect((await host.connect(token).read(id)).data).toBe(data);
});

it('sends an archive only after a yes, and takes it back after a no', async () => {
  const { host, phone } = await twoDevices();
  const archives = [{ key: 'photos', index: async () => ({ cake: '1' }), read: async () => ['cake'] }];
  async function isCopied(choice) {
    if (choice !== undefined) phone.of(copiedArchives).update(() => ({ photos: choice }));
    await syncArchives(host, phone, await phone.sync(), archives);
    return Object.keys((await phone.sync()).parts).some((id) => id.startsWith('photos'));
  }
  expect([await isCopied(), await isCopied(true), await isCopied(false), await isCopied(true)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

it('does not bring back a copy that another device erased', async () => {
  const { database, phone, tablet, send } = await twoDevices();
  await phone.sync();
  await tablet.sync();
  await send(phone.of(copy).value.token, 'POST', '/copy/browser/leave', { erase: true }).catch(() => {});
  solve(tablet, 'whale');
  expect([await codeOf(tablet.sync()), tablet.of(copy).value.ended, solved(tablet)]).toEqual([
    'copy-erased',
    'erased',
    ['whale'],
  ]);
  expect(await database.db.selectFrom('copy_parts').selectAll().execute()).toEqual([]);
});
