// localStorage may be blocked, full or missing. Play goes on regardless, so nothing here throws.
import { signal } from '@preact/signals';

const PREFIX = 'shuffle.';

/** True once anything could not be saved, so that the page can say so. */
export const savingFailed = signal(false);

export function readText(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    savingFailed.value = true;
    return false;
  }
}

export function removeKeys(matches: (key: string) => boolean): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && matches(key.slice(PREFIX.length))) localStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** Calls back when another tab changes a key or clears them all. */
export function onOtherTabWrite(key: string, changed: () => void): void {
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || event.key === PREFIX + key) changed();
  });
}
