// Runs every migration that a `*.migration.ts` file in this folder exports. All of it can be cut short and repeated.
import type { TextStorage } from '../../platform/storage.ts';
import { type Declaration, savedSchema } from '../../store/declaration.ts';
import { fullKey, keysIn, slotsIn } from '../../store/slots.ts';
import { openStores } from '../../store/stores.ts';
import { adoptFamily } from './learn-family.ts';
import type { Migration } from './migration.ts';

const files = import.meta.glob<Record<string, Migration>>('./*.migration.ts', { eager: true });

export const MIGRATIONS: readonly Migration[] = Object.values(files).flatMap(Object.values);

type Read = (key: string) => unknown;

export function keysTakenBy({ takes, upToVersion }: Migration, keys: readonly string[], read: Read): string[] {
  const isOld = (key: string): boolean =>
    upToVersion === undefined || (savedSchema.safeParse(read(key)).data?.version ?? Infinity) <= upToVersion;
  return keys.filter((key) => takes.test(key) && !key.endsWith('.damaged') && isOld(key));
}

/** What a migration makes of its keys. Throws if they are damaged. */
export function migrated(
  migration: Migration,
  taken: readonly string[],
  read: Read,
): [Declaration<unknown>, unknown][] {
  const puts: [Declaration<unknown>, unknown][] = [];
  const old = Object.fromEntries(taken.map((key) => [key, read(key)]));
  if (taken.length > 0) migration.run(old, (store, data) => puts.push([store, data]), read);
  return puts;
}

function migrateSlot(storage: TextStorage, slot: string): void {
  const [stores, keys] = [openStores(storage, slot), keysIn(storage, slot)];
  const textOf = (key: string): string | undefined => storage.local.read(fullKey(key, slot));
  const setAside = (key: string): boolean => storage.local.write(fullKey(`${key}.damaged`, slot), textOf(key) ?? '');
  function read(key: string): unknown {
    try {
      return JSON.parse(textOf(key)!);
    } catch {
      return undefined;
    }
  }
  for (const migration of MIGRATIONS) {
    const taken = keysTakenBy(migration, keys, read);
    let isSafe: boolean;
    try {
      isSafe = migrated(migration, taken, read).every(([store, data]) => stores.of(store).merge({ data }));
      isSafe &&= taken.filter((key) => read(key) === undefined).every(setAside);
    } catch {
      isSafe = taken.every(setAside);
    }
    // Asked again, because a key that is still in use now holds its new version.
    if (isSafe) for (const key of keysTakenBy(migration, taken, read)) storage.local.remove(fullKey(key, slot));
  }
}

/** Runs at every start, since a tab of an earlier release may have written since the last. */
export function migrateStorage(storage: TextStorage): void {
  adoptFamily(storage);
  for (const slot of new Set(['', ...slotsIn(storage)])) migrateSlot(storage, slot);
}
