// The browser's storage may be blocked, full or missing. Play goes on regardless, so nothing here throws.

export interface TextArea {
  read(key: string): string | undefined;
  /** Returns whether there was room. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
}

export interface TextStorage {
  readonly local: TextArea;
  /** It outlives a reload, and no other tab sees it. */
  readonly tab: TextArea;
  /** Calls back with the key that another tab changed, or with null if it cleared them all. */
  onOtherTabWrite(listener: (key: string | null) => void): void;
}

function areaOf(name: 'localStorage' | 'sessionStorage'): TextArea {
  function attempt<T>(work: (area: Storage) => T): T | undefined {
    try {
      return work(globalThis[name]);
    } catch {
      return undefined;
    }
  }
  return {
    read: (key) => attempt((area) => area.getItem(key)) ?? undefined,
    write: (key, text) => attempt((area) => area.setItem(key, text) ?? true) ?? false,
    remove: (key) => attempt((area) => area.removeItem(key)),
    keys: () => attempt(Object.keys) ?? [],
  };
}

export const browserStorage: TextStorage = {
  local: areaOf('localStorage'),
  tab: areaOf('sessionStorage'),
  onOtherTabWrite: (listener) => addEventListener('storage', ({ key }) => listener(key)),
};

function areaInMemory(items: Map<string, string>): TextArea {
  return {
    read: (key) => items.get(key),
    write: (key, text) => Boolean(items.set(key, text)),
    remove: (key) => void items.delete(key),
    keys: () => [...items.keys()],
  };
}

/** Storage that ends with the page. */
export const memoryStorage = (items = new Map<string, string>()): TextStorage => ({
  local: areaInMemory(items),
  tab: areaInMemory(new Map()),
  onOtherTabWrite(): void {},
});
