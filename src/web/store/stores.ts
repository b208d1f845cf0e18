// The way into a slot's data. It ignores locks, so only `profile/` and `keeping/` may import it.
import { signal, untracked } from '@preact/signals';
import type { TextStorage } from '../platform/storage.ts';
import { cellForTab, type MergingCell, openCell } from './cell.ts';
import type { Declaration } from './declaration.ts';
import { fullKey, slotsIn } from './slots.ts';

export interface Stores {
  readonly slot: string;
  of<T>(declaration: Declaration<T>): MergingCell<T>;
}

/** The latest write that this tab made to anything of a player's. */
export const lastWrite = signal<{ isWork: boolean } | undefined>(undefined);

/** A key has one cell in a page, so that all who watch it see each change. */
const cells = new WeakMap<TextStorage, Map<string, unknown>>();

export function openStores(storage: TextStorage, slot: string): Stores {
  const opened = cells.get(storage) ?? new Map<string, unknown>();
  cells.set(storage, opened);
  const isInUse = (): boolean => Boolean(storage.local.read(fullKey('who', slot))) || slotsIn(storage).includes(slot);

  function open<T>(declaration: Declaration<T>, key: string): MergingCell<T> {
    const { scope, isWork = false, staysHere } = declaration;
    const cell = openCell(declaration, storage, key, (name, text) => {
      // A page that is closing must not bring back a removed player's game.
      if (scope !== 'browser' && declaration.key !== 'who' && !isInUse()) return false;
      if (scope !== 'browser' && !staysHere) queueMicrotask(() => (lastWrite.value = { isWork }));
      return storage.local.write(name, text);
    });
    return scope === 'tab' ? cellForTab(declaration, storage, key, cell) : cell;
  }

  return {
    slot,
    of<T>(declaration: Declaration<T>): MergingCell<T> {
      const key = fullKey(declaration.key, declaration.scope === 'browser' ? '' : slot);
      if (!opened.has(key))
        opened.set(
          key,
          untracked(() => open(declaration, key)),
        );
      return opened.get(key) as MergingCell<T>;
    },
  };
}
