import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';

const { local } = JSON.parse(readFileSync('test/support/browser-version-1/storage.json', 'utf8'));
const [ben, zoe] = JSON.parse(local['shuffle.learn']).data.profiles;

/** Its keys are its own properties, as in a browser. `before` hears of each change, and may refuse it. */
function storageOf(items, before = () => {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem(key, text) {
      before(key, text);
      storage[key] = text;
    },
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), items);
  return storage;
}

async function openTab(storage) {
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('sessionStorage', storageOf({}));
  return {
    ...(await import('./learn-family.ts')),
    ...(await import('./roster.ts')),
    ...(await import('./lessons.ts')),
  };
}

async function adopted(items, before) {
  const storage = storageOf(items, before);
  (await openTab(storage)).adoptFamily();
  return { ...storage };
}

afterEach(() => vi.unstubAllGlobals());

it('makes a player of each child, and leaves the rest where it is for the current one', async () => {
  const { 'shuffle.learn': _, ...rest } = local;
  const after = await adopted(local);
  expect(after).toMatchObject(rest);
  expect(after).not.toHaveProperty(['shuffle.learn']);
  const { players, storeIn, lessons } = await openTab(storageOf(after));
  expect(players()).toMatchObject([
    { slot: '', name: 'Zoë', face: 'lion', ids: [zoe.id] },
    { name: 'Ben', face: 'fox', ids: [ben.id] },
  ]);
  expect(players().map(({ slot }) => storeIn(slot, lessons).value)).toEqual(
    [zoe, ben].map(({ levels, results }) => ({ levels, results })),
  );
  expect(after[`shuffle@${players()[1].slot}.settings`]).toContain('"readAloud":true');
});

it('ends the same when it is cut short at any write, or storage is full from there on', async () => {
  let writes = 0;
  const whole = await adopted(local, () => writes++);
  expect(writes).toBeGreaterThan(4);
  for (let allowed = 0; allowed < writes; allowed++) {
    let left = allowed;
    const cut = await adopted(local, () => {
      if (left-- <= 0) throw new Error('full');
    });
    expect(await adopted(cut), `after ${allowed} writes`).toEqual(whole);
  }
});

it('shows the current child their stars even if nothing can be written', async () => {
  const tab = await openTab(
    storageOf(local, () => {
      throw new Error('full');
    }),
  );
  tab.adoptFamily();
  expect([tab.players()[0].name, tab.lessons.value.levels]).toEqual(['Zoë', zoe.levels]);
});

it('ends the same when a second tab joins in at any write', async () => {
  let writes = 0;
  const whole = await adopted(local, () => writes++);
  for (let joinsAt = 0; joinsAt < writes; joinsAt++) {
    let made = 0;
    const storage = storageOf(local, () => made++ === joinsAt && second.adoptFamily());
    const [first, second] = [await openTab(storage), await openTab(storage)];
    first.adoptFamily();
    expect({ ...storage }, `at write ${joinsAt}`).toEqual(whole);
  }
});

it('sets a damaged list aside', async () => {
  expect(await adopted({ 'shuffle.learn': '{"ver' })).toEqual({ 'shuffle.learn.damaged': '{"ver' });
});

it('keeps the best of two browsers, however often they are merged', async () => {
  const { mergeProgress } = await openTab(storageOf({}));
  const later = { lesson: 'roll', at: 2e12, moves: 4, par: 4, helped: true };
  const here = {
    levels: { 'one-slide': { stars: 1, unaided: false }, roll: { stars: 2, unaided: false } },
    results: [later],
  };
  const merged = mergeProgress(here, zoe);
  expect(merged).toEqual({ levels: { ...zoe.levels, roll: here.levels.roll }, results: [...zoe.results, later] });
  expect(mergeProgress(merged, zoe)).toEqual(merged);
});
