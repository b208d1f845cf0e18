// localStorage may be blocked, full or missing. Play goes on regardless, so nothing here throws.
import { savingFailed } from './persistence.ts';
import { type Area, allKeys, fullKey, openSlot, slots } from './slots.ts';

export { nameInSlot, openSlot, readText, SHARED_KEY, slots } from './slots.ts';

export { savingFailed };

const wasRemoved = (): boolean => !slots().includes(openSlot);

export function writeText(key: string, text: string, area: Area = 'localStorage', slot = openSlot): boolean {
  try {
    // A page that is closing must not bring back a removed player's game.
    if (slot === openSlot && wasRemoved()) return false;
    globalThis[area].setItem(fullKey(key, slot), text);
    return true;
  } catch {
    if (area === 'localStorage') savingFailed.value = true;
    return false;
  }
}

function keyIn(slot: string, full: string): string[] {
  const key = full.slice(full.indexOf('.') + 1);
  return fullKey(key, slot) === full ? [key] : [];
}

export const storedKeys = (slot = openSlot): string[] => allKeys().flatMap((full) => keyIn(slot, full));

export function removeKeys(matches: (key: string) => boolean, slot = openSlot): void {
  for (const key of storedKeys(slot).filter(matches)) localStorage.removeItem(fullKey(key, slot));
}

/** Calls back when another tab changes a key or clears them all. */
export function onOtherTabWrite(key: string | RegExp, changed: () => void, slot = openSlot): void {
  const matches = (written: string): boolean => (typeof key === 'string' ? key === written : key.test(written));
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || keyIn(slot, event.key).some(matches)) changed();
  });
}
