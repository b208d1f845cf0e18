// localStorage may be blocked, full or missing. Play goes on regardless, so nothing here throws.
// Each player's keys are in a slot of their own. A page opens one slot for life, so no feature needs to know of players.
import { signal } from '@preact/signals';

/** The keys that belong to the browser and not to a player. A kept result names its player, so anyone can send it. */
export const SHARED_KEY = /^(playing|outbox|deliveries|learn|pictures\.removed)(\.damaged)?$/;

/** True once anything could not be saved, so that the page can say so. */
export const savingFailed = signal(false);

/** A tab's own storage outlives a reload, and no other tab sees it. */
type Area = 'localStorage' | 'sessionStorage';

/** The first slot is '', which keeps the names of keys and databases from before there were players. */
export const nameInSlot = (name: string, slot: string): string => name + (slot && `@${slot}`);

export const fullKey = (key: string, slot: string): string =>
  `${nameInSlot('shuffle', SHARED_KEY.test(key) ? '' : slot)}.${key}`;

function allKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** A slot is in use while it has the key `who`. There is no list that two tabs could fight over. */
export function slots(): string[] {
  const used = allKeys().flatMap((key) => /^shuffle@?(\w*)\.who$/.exec(key)?.[1] ?? []);
  return used.length > 0 ? used.sort() : [''];
}

export const openSlot: string = [
  readText('playing', 'sessionStorage', ''),
  readText('playing', 'localStorage', ''),
  ...slots(),
].find((slot) => slots().includes(slot!))!;

const wasRemoved = (): boolean => !slots().includes(openSlot);

export function readText(key: string, area: Area = 'localStorage', slot = openSlot): string | undefined {
  try {
    return globalThis[area].getItem(fullKey(key, slot)) ?? undefined;
  } catch {
    return undefined;
  }
}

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

// The tab keeps its player when another tab switches, but not when another tab removes them.
writeText('playing', openSlot, 'sessionStorage');
globalThis.addEventListener?.('storage', () => wasRemoved() && location.reload());
