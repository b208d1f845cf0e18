import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { valuesOf } from '../../../test/support/schema-values.ts';
import { memoryStorage } from '../platform/storage.ts';
import { settings } from './kept/settings.ts';
import { canonical, latestOfEach } from './merge.ts';
import { hasWork, STORES } from './registry.ts';
import { openStores } from './stores.ts';

/** A store on one device: what an earlier release left there, and then some changes, by a clock that may go back. */
function statesOf({ schema, merge }) {
  const changes = fc.array(fc.tuple(valuesOf(schema), fc.integer({ min: 1, max: 4 })), { maxLength: 3 });
  return fc
    .tuple(valuesOf(schema), changes)
    .map(([first, later]) =>
      later.reduce((state, [data, now]) => ({ data, stamps: merge.stamp(state, data, now) }), { data: first }),
    );
}

it('has one store for each key, and reads back what each starts as', () => {
  expect(new Set(STORES.map(({ key }) => key)).size).toBe(STORES.length);
  for (const { schema, initial } of STORES) expect(schema.parse(JSON.parse(JSON.stringify(initial)))).toEqual(initial);
  expect(hasWork(openStores(memoryStorage(), ''))).toBe(false);
});

describe.each(STORES)('the merge of $key', (store) => {
  const join = (one, other) => store.merge.join(one, other, store.initial);
  const state = statesOf(store);

  it('is commutative, associative and idempotent', { tags: 'slow' }, () => {
    fc.assert(
      fc.property(state, state, state, (a, b, c) => {
        const both = join(a, b);
        expect(canonical(join(b, a))).toBe(canonical(both));
        expect(canonical(join(a, join(b, c)))).toBe(canonical(join(both, c)));
        expect([join(both, both), join(both, a)].map(canonical)).toEqual([both, both].map(canonical));
      }),
    );
  });
});

const RECORDS = STORES.filter(({ merge, schema }) => merge === latestOfEach && schema.def.type === 'record');

it.each(RECORDS)('keeps what was deleted from $key deleted, whatever the clock says', (store) => {
  fc.assert(
    fc.property(statesOf(store), fc.integer({ min: 0, max: 5 }), (before, now) => {
      const emptied = { data: {}, stamps: store.merge.stamp(before, {}, now) };
      expect(store.merge.join(before, emptied, store.initial).data).toEqual({});
    }),
  );
});

it('lets a choice win over a default, and a later choice over both', () => {
  const cell = openStores(memoryStorage(), '').of(settings);
  cell.update((old) => ({ ...old, sound: false }));
  cell.merge({ data: { ...settings.initial, theme: 'dark' } });
  expect(cell.value).toMatchObject({ theme: 'dark', sound: false });
  cell.update((old) => ({ ...old, theme: 'system' }));
  cell.merge({ data: { ...settings.initial, theme: 'dark' } });
  expect(cell.value.theme).toBe('system');
});

it('sets damaged data aside, and leaves that of a newer release alone', () => {
  const newer = JSON.stringify({ version: 99, data: {} });
  const items = new Map([
    ['shuffle.settings', '{"ver'],
    ['shuffle@b.who', '{}'],
    ['shuffle.who', '{}'],
    ['shuffle@b.settings', newer],
  ]);
  const change = (slot) =>
    openStores(memoryStorage(items), slot)
      .of(settings)
      .update((old) => ({ ...old, sound: false }));
  expect([change(''), change('b')]).toEqual([true, false]);
  expect([items.get('shuffle.settings.damaged'), items.get('shuffle@b.settings')]).toEqual(['{"ver', newer]);
});
