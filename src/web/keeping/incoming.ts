// A player's data from outside this browser: a backup or a copy. It is checked whole, and then merged.

import type { Archive } from '../store/archive.ts';
import { type Declaration, NewerFormat, readSaved } from '../store/declaration.ts';
import { who } from '../store/kept/who.ts';
import type { Stamped } from '../store/merge.ts';
import { TRAVELLING } from '../store/registry.ts';
import type { Stores } from '../store/stores.ts';
import { MIGRATIONS, migrated } from './migrations/migrate.ts';
import { keysAmong } from './migrations/old-keys.ts';

export interface Incoming {
  readonly stores: readonly (readonly [Declaration<unknown>, Stamped<unknown>])[];
  readonly archives: readonly (readonly [Archive, unknown])[];
}

/** Its message is the key that is damaged. */
export class DamagedPart extends Error {}

function reading<T>(key: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof NewerFormat ? error : new DamagedPart(key);
  }
}

/** Reads what is saved under each key, by this release or an earlier one. Throws `DamagedPart` or `NewerFormat`. */
export function checkStores(saved: Readonly<Record<string, unknown>>): Incoming['stores'] {
  const read = (key: string): unknown => saved[key];
  const old = MIGRATIONS.map((migration) => ({
    migration,
    keys: keysAmong(migration.takes, Object.keys(saved), read),
  }));
  const current = TRAVELLING.filter(({ key }) => key in saved && !old.some(({ keys }) => keys.includes(key)));
  return [
    ...current.map((store) => [store, reading(store.key, () => readSaved(store, read(store.key)))] as const),
    ...old
      .flatMap(({ migration, keys }) => reading(keys[0]!, () => migrated(migration, keys, read).puts))
      .filter(([store]) => TRAVELLING.includes(store))
      .map(([store, data]) => [store, { data }] as const),
  ];
}

/** Resolves to whether storage took everything. It loses nothing, so it can be cut short or repeated. */
export async function mergeInto(stores: Stores, incoming: Incoming): Promise<boolean> {
  const mergeStores = (isWho: boolean): boolean[] =>
    incoming.stores
      .filter(([store]) => (store === who) === isWho)
      .map(([store, saved]) => stores.of(store).merge(saved));
  // A new slot takes nothing until it has its `who`. The other stores go last, since a seat locks the page at once.
  const taken = mergeStores(true);
  for (const [archive, data] of incoming.archives) taken.push(await archive.merge(stores.slot, data));
  return [...taken, ...mergeStores(false)].every(Boolean);
}
