// A pupil's profile opens only in the tab where they entered their picture password, and only while they keep playing.
import type { TextStorage } from '../platform/storage.ts';
import { seats } from '../store/kept/classes.ts';
import { fullKey } from '../store/slots.ts';
import { openStores } from '../store/stores.ts';

const STAYS_MS = 10 * 60_000;

/** In the tab's own storage: when a pupil who entered their picture password last touched it. */
export const PRESENCE_KEY = 'class-touched';

export function isLocked(storage: TextStorage, slot: string): boolean {
  const touchedAt = Number(storage.tab.read(fullKey(PRESENCE_KEY, slot)) ?? 0);
  return openStores(storage, slot).of(seats).value.length > 0 && Math.abs(Date.now() - touchedAt) >= STAYS_MS;
}

/** The pupil must enter their picture password again. */
export const lock = ({ tab }: TextStorage, slot: string): void => tab.remove(fullKey(PRESENCE_KEY, slot));
