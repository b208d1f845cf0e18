import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { memoryStorage } from '../../platform/storage.ts';
import { playersIn } from '../../profile/roster.ts';
import { lessons } from '../../store/kept/lessons.ts';
import { openStores } from '../../store/stores.ts';
import { adoptFamily } from './learn-family.ts';

const { local } = JSON.parse(readFileSync('test/support/browser-version-1/storage.json', 'utf8'));
const [ben, zoe] = JSON.parse(local['shuffle.learn']).data.profiles;

/** One tab's way into `items`. `before` hears of each write, and refuses it by returning false. */
function tabOn(items, before = () => true) {
  const storage = memoryStorage(items);
  return {
    ...storage,
    local: { ...storage.local, write: (key, text) => before() !== false && storage.local.write(key, text) },
  };
}

const parsed = (stored) => Object.fromEntries(Object.entries(stored).map(([key, text]) => [key, JSON.parse(text)]));

function adopted(stored, before) {
  const items = new Map(Object.entries(stored));
  adoptFamily(tabOn(items, before));
  return Object.fromEntries(items);
}

it('makes a player of each child, and leaves the rest where it is for the current one', () => {
  const { 'shuffle.learn': _, ...rest } = local;
  const after = adopted(local);
  expect(after).toMatchObject(rest);
  expect(after).not.toHaveProperty(['shuffle.learn']);
  const storage = tabOn(new Map(Object.entries(after)));
  const players = () => playersIn(storage);
  expect(players()).toMatchObject([
    { slot: '', name: 'Zoë', face: 'lion', ids: [zoe.id] },
    { name: 'Ben', face: 'fox', ids: [ben.id] },
  ]);
  expect(players().map(({ slot }) => openStores(storage, slot).of(lessons).value)).toMatchObject(
    [zoe, ben].map(({ levels, results }) => ({ levels, results })),
  );
  expect(after[`shuffle@${players()[1].slot}.settings`]).toContain('"readAloud":true');
});

it('ends the same when it is cut short at any write, or storage is full from there on', () => {
  let writes = 0;
  const whole = adopted(local, () => writes++);
  expect(writes).toBeGreaterThan(4);
  for (let allowed = 0; allowed < writes; allowed++) {
    let left = allowed;
    const cut = adopted(local, () => left-- > 0);
    expect(parsed(adopted(cut)), `after ${allowed} writes`).toEqual(parsed(whole));
  }
});

it('shows the current child their stars even if nothing can be written', () => {
  const storage = tabOn(new Map(Object.entries(local)), () => false);
  adoptFamily(storage);
  expect([playersIn(storage)[0].name, openStores(storage, '').of(lessons).value.levels]).toEqual(['Zoë', zoe.levels]);
});

it('ends the same when a second tab joins in at any write', () => {
  let writes = 0;
  const whole = adopted(local, () => writes++);
  for (let joinsAt = 0; joinsAt < writes; joinsAt++) {
    let made = 0;
    const items = new Map(Object.entries(local));
    adoptFamily(tabOn(items, () => void (made++ === joinsAt && adoptFamily(tabOn(items)))));
    expect(parsed(Object.fromEntries(items)), `at write ${joinsAt}`).toEqual(parsed(whole));
  }
});

it('sets a damaged list aside', () => {
  expect(adopted({ 'shuffle.learn': '{"ver' })).toEqual({ 'shuffle.learn.damaged': '{"ver' });
});

it('keeps the best of two browsers, however often they are merged', () => {
  const mergeProgress = (one, other) => lessons.merge.join({ data: one }, { data: other }).data;
  const later = { lesson: 'roll', at: 2e12, moves: 4, par: 4, helped: true };
  const here = {
    levels: { 'one-slide': { stars: 1, unaided: false }, roll: { stars: 2, unaided: false } },
    results: [later],
  };
  const merged = mergeProgress(here, zoe);
  expect(merged).toMatchObject({ levels: { ...zoe.levels, roll: here.levels.roll }, results: [...zoe.results, later] });
  expect(mergeProgress(merged, zoe)).toEqual(merged);
});
