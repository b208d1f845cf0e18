import { forgetAllPhotos } from '../pictures/photos/store.ts';
import type { TextStorage } from '../platform/storage.ts';
import { newId } from '../profile/roster.ts';
import { who } from '../store/kept/who.ts';
import { STORES } from '../store/registry.ts';
import { fullKey, keysIn, slotsIn } from '../store/slots.ts';
import { openStores } from '../store/stores.ts';
import { ARCHIVES } from './archives.ts';
import { leaveCopy } from './copies/host.ts';

/** A frozen tab can hold up the deletion of a database, which then goes ahead without this page. */
const PATIENCE_MS = 2000;

const isTheBrowsers = (key: string): boolean =>
  STORES.some((store) => store.scope === 'browser' && [store.key, `${store.key}.damaged`].includes(key));

/**
 * Removes all that this browser holds of a player, and takes it off their copy or erases that. The last player leaves a
 * newcomer in their place.
 */
export async function removePlayer(storage: TextStorage, slot: string, eraseCopy: boolean): Promise<void> {
  const left = leaveCopy(openStores(storage, slot), eraseCopy);
  const erased = Promise.allSettled([left, ...ARCHIVES.map((archive) => archive.erase(slot))]);
  // With no slot in use the first would pass for one, and open tabs would fill it again.
  if (slotsIn(storage).length === 1) {
    storage.local.remove(fullKey(who.key, slot));
    openStores(storage, newId()).of(who).merge({ data: who.initial });
  }
  for (const key of keysIn(storage, slot)) if (!isTheBrowsers(key)) storage.local.remove(fullKey(key, slot));
  await Promise.race([erased, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** Removes every player and photo. Copies and class records stay on the server, and unsent work is still sent. */
export async function clearDevice(storage: TextStorage): Promise<void> {
  await forgetAllPhotos().catch(() => {});
  await Promise.all(slotsIn(storage).map((slot) => removePlayer(storage, slot, false)));
}
