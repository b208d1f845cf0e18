import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { memoryStorage } from '../platform/storage.ts';
import { openProfile } from '../profile/profile.ts';
import { bests } from '../store/kept/bests.ts';
import { outboxItems } from '../store/kept/outbox.ts';
import { sentPhotos } from '../store/kept/pictures.ts';
import { TRAVELLING } from '../store/registry.ts';
import { readBackup } from './backup.ts';
import { mergeInto } from './incoming.ts';
import { migrateStorage } from './migrations/migrate.ts';
import { hasOldKeys } from './migrations/old-keys.ts';

const written = (name, version) => readFileSync(`test/support/browser-version-${version}/${name}.json`, 'utf8');

function upgraded(local) {
  const storage = memoryStorage(new Map(Object.entries(local)));
  migrateStorage(storage);
  return storage;
}

async function load(profile) {
  const [{ stores }] = await readBackup(new Blob([written('backup', 2)]));
  expect(await mergeInto(profile.stores, { stores, archives: [] })).toBe(true);
}

it.each([1, 2])('leaves no key of release %i unread or damaged', (version) => {
  const { local } = JSON.parse(written('storage', version));
  expect(hasOldKeys(memoryStorage(new Map(Object.entries(local))))).toBe(true);
  const storage = upgraded(local);
  const { stores, account } = openProfile(storage, '');
  for (const store of TRAVELLING) stores.of(store);
  expect([hasOldKeys(storage), storage.local.keys().filter((key) => key.endsWith('.damaged'))]).toEqual([false, []]);
  expect(account.value).toEqual({ name: 'Swift Otter', token: JSON.parse(local['shuffle.player']).data.token });
});

it('makes the same player of the second release’s storage and of its backup', async () => {
  const { local } = JSON.parse(written('storage', 2));
  const [stored, restored] = [openProfile(upgraded(local), ''), openProfile(memoryStorage(), '')];
  await load(restored);
  // Leaving the page, after the backup, noted when the open game was last seen.
  const valuesOf = ({ stores }) =>
    JSON.parse(
      JSON.stringify(
        TRAVELLING.map((store) => stores.of(store).value),
        (key, value) => (/^(seenAt|clockMs)$/.test(key) ? 0 : value),
      ),
    );
  expect(valuesOf(restored)).toEqual(valuesOf(stored));
  expect(restored.who.value).toMatchObject({ name: 'Mia', face: 'panda' });
  expect(Object.keys(restored.stores.of(sentPhotos).value)).toEqual(['b61987bb4d001bc1319a']);
  expect(stored.stores.of(outboxItems).value).toMatchObject([{ id: '44c99bc24467a1addbbd' }]);
});

it('keeps the better of each best', async () => {
  const profile = openProfile(memoryStorage(), '');
  const slowAndShort = { timeMs: 9000, moves: 12, at: 1 };
  profile.stores.of(bests).update(() => ({ '3x3': { time: slowAndShort, moves: slowAndShort } }));
  await load(profile);
  expect(profile.stores.of(bests).value['3x3']).toMatchObject({ time: { timeMs: 1214 }, moves: slowAndShort });
});

it('names a nameless player as they signed their puzzles, and sets a damaged game aside', () => {
  const game = JSON.stringify({ version: 2, data: { id: 'a' } });
  const storage = upgraded({ 'shuffle.sender': '{"version":1,"data":"Mimi"}', 'shuffle.games.a': game });
  expect([openProfile(storage, '').who.value.name, storage.local.read('shuffle.games.a.damaged')]).toEqual([
    'Mimi',
    game,
  ]);
});
