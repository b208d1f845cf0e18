// localStorage may be blocked, full or missing. Play goes on regardless, so nothing here throws.
import { signal } from '@preact/signals';

const PREFIX = 'shuffle.';

/** True once anything could not be saved, so that the page can say so. */
export const savingFailed = signal(false);

/** A tab's own storage outlives a reload, and no other tab sees it. */
type Area = 'localStorage' | 'sessionStorage';

export function readText(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return globalThis[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeText(key: string, text: string, area: Area = 'localStorage'): boolean {
  try {
    globalThis[area].setItem(PREFIX + key, text);
    return true;
  } catch {
    if (area === 'localStorage') savingFailed.value = true;
    return false;
  }
}

const ownKey = (key: string): string[] => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []);

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap(ownKey);
  } catch {
    return [];
  }
}

export function removeKeys(matches: (key: string) => boolean): void {
  for (const key of storedKeys().filter(matches)) localStorage.removeItem(PREFIX + key);
}

/** Calls back when another tab changes a key or clears them all. */
export function onOtherTabWrite(key: string | RegExp, changed: () => void): void {
  const matches = (written: string): boolean => (typeof key === 'string' ? key === written : key.test(written));
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || ownKey(event.key).some(matches)) changed();
  });
}
