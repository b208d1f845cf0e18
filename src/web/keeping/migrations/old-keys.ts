// The keys that earlier releases wrote and this one does not read. The first view looks for them at every start, since
// a tab of an earlier release may have written since the last, and loads the migrations only if it finds one.
import type { TextStorage } from '../../platform/storage.ts';
import { versioned } from '../../store/declaration.ts';
import { fullKey, keysIn, slotsIn } from '../../store/slots.ts';

export interface OldKeys {
  readonly pattern: RegExp;
  /** For a key that is still in use: the last version that needs a migration. */
  readonly upToVersion?: number;
}

export const OLD_KEYS = {
  albumPuzzles: { pattern: /^album-unfinished$/ },
  classes: { pattern: /^classes$/ },
  family: { pattern: /^learn$/ },
  games: { pattern: /^games?($|\.)/ },
  lessons: { pattern: /^lessons$/, upToVersion: 1 },
  outbox: { pattern: /^outbox$/ },
  player: { pattern: /^player$/ },
  races: { pattern: /^races$/ },
  received: { pattern: /^received$/ },
  sender: { pattern: /^sender$/ },
  sentPhotos: { pattern: /^sent-photos$/ },
  speedAttempts: { pattern: /^speed\.unfinished$/ },
} satisfies Record<string, OldKeys>;

/** Gives a key's parsed JSON, or nothing if it is missing or damaged. */
export type Read = (key: string) => unknown;

export const readerOf =
  ({ local }: TextStorage, slot: string): Read =>
  (key) => {
    try {
      return JSON.parse(local.read(fullKey(key, slot))!) ?? undefined;
    } catch {
      return undefined;
    }
  };

export function keysAmong({ pattern, upToVersion }: OldKeys, keys: readonly string[], read: Read): string[] {
  const isOld = (key: string): boolean =>
    upToVersion === undefined || (versioned.safeParse(read(key)).data?.version ?? Infinity) <= upToVersion;
  return keys.filter((key) => pattern.test(key) && !key.endsWith('.damaged') && isOld(key));
}

/** The browser's own keys stand in the first slot, even when no player does. */
export const slotsToMigrate = (storage: TextStorage): string[] => [...new Set(['', ...slotsIn(storage)])];

export const hasOldKeys = (storage: TextStorage): boolean =>
  slotsToMigrate(storage).some((slot) => {
    const [keys, read] = [keysIn(storage, slot), readerOf(storage, slot)];
    return Object.values(OLD_KEYS).some((old) => keysAmong(old, keys, read).length > 0);
  });
