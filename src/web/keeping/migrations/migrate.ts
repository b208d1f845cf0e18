// Runs every migration that a `*.migration.ts` file in this folder exports. All of it can be cut short and repeated.

import type { TextStorage } from '../../platform/storage.ts';
import type { Declaration } from '../../store/declaration.ts';
import { fullKey, keysIn } from '../../store/slots.ts';
import { openStores } from '../../store/stores.ts';
import { adoptFamily } from './learn-family.ts';
import type { Migration } from './migration.ts';
import { keysAmong, type Read, readerOf, slotsToMigrate } from './old-keys.ts';

const files = import.meta.glob<Record<string, Migration>>('./*.migration.ts', { eager: true });

export const MIGRATIONS: readonly Migration[] = Object.values(files).flatMap(Object.values);

interface Migrated {
  readonly puts: [Declaration<unknown>, unknown][];
  readonly damaged: string[];
}

/** What a migration makes of its keys. Throws if they are damaged beyond use. */
export function migrated(migration: Migration, taken: readonly string[], read: Read): Migrated {
  const { puts, damaged }: Migrated = { puts: [], damaged: taken.filter((key) => read(key) === undefined) };
  const old = Object.fromEntries(taken.map((key) => [key, read(key)]));
  if (taken.length > 0) {
    migration.run(
      old,
      (store, data) => puts.push([store, data]),
      read,
      (key) => damaged.push(key),
    );
  }
  return { puts, damaged };
}

function migrateSlot(storage: TextStorage, slot: string): void {
  const [stores, keys] = [openStores(storage, slot), keysIn(storage, slot)];
  const textOf = (key: string): string | undefined => storage.local.read(fullKey(key, slot));
  const setAside = (key: string): boolean => storage.local.write(fullKey(`${key}.damaged`, slot), textOf(key) ?? '');
  const read = readerOf(storage, slot);
  for (const migration of MIGRATIONS) {
    const taken = keysAmong(migration.takes, keys, read);
    let isSafe: boolean;
    try {
      const { puts, damaged } = migrated(migration, taken, read);
      isSafe = puts.every(([store, data]) => stores.of(store).merge({ data })) && damaged.every(setAside);
    } catch {
      isSafe = taken.every(setAside);
    }
    // Asked again, because a key that is still in use now holds its new version.
    if (isSafe) for (const key of keysAmong(migration.takes, taken, read)) storage.local.remove(fullKey(key, slot));
  }
}

export function migrateStorage(storage: TextStorage): void {
  adoptFamily(storage);
  for (const slot of slotsToMigrate(storage)) migrateSlot(storage, slot);
}
