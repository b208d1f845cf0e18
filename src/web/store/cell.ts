import { type Signal, signal, untracked } from '@preact/signals';
import { savingFailed } from '../platform/persistence.ts';
import type { TextStorage } from '../platform/storage.ts';
import { type Declaration, NewerFormat, readSaved, type Saved } from './declaration.ts';
import type { Stamped } from './merge.ts';

/** One player's value of a store. */
export interface Cell<T> {
  /** Reading it inside a component or an effect subscribes to it. */
  readonly value: T;
  /** Reads storage again, without subscribing. A tab that was frozen has missed other tabs' writes. */
  fresh(): T;
  /**
   * Applies a change to the latest saved value, so that two tabs do not undo each other. Returns whether storage took
   * it. If not, the change lasts as long as the page.
   */
  update(change: (current: T) => T): boolean;
}

export interface MergingCell<T> extends Cell<T> {
  saved(): Saved<T>;
  /** Takes in a version from elsewhere. Returns whether storage has the result. */
  merge(incoming: Stamped<T>): boolean;
}

/** A value under one key. Damaged data is set aside, and a newer release's is never overwritten. */
export function openCell<T>(
  declaration: Declaration<T>,
  storage: TextStorage,
  key: string,
  write: (key: string, text: string) => boolean,
): MergingCell<T> {
  const { version, initial, merge } = declaration;
  const current = signal<Stamped<T>>({ data: initial });
  let seenText: string | undefined;
  let writable = true;
  let unsaved = false;

  function refresh(): Stamped<T> {
    const text = storage.local.read(key);
    if (text !== seenText) {
      seenText = text;
      writable = true;
      try {
        const read = text === undefined ? { data: initial } : readSaved(declaration, JSON.parse(text));
        current.value = unsaved ? merge.join(current.peek(), read, initial) : read;
      } catch (error) {
        writable = !(error instanceof NewerFormat) && storage.local.write(`${key}.damaged`, text!);
      }
    }
    return current.peek();
  }

  function save(next: Stamped<T>): boolean {
    const text = JSON.stringify({ version, ...next });
    if (text === seenText && !unsaved) return true;
    const taken = writable && write(key, text);
    unsaved = !taken;
    if (taken) seenText = text;
    else savingFailed.value = true;
    current.value = next;
    return taken;
  }

  refresh();
  storage.onOtherTabWrite((written) => (written === null || written === key) && refresh());

  return {
    get value(): T {
      return current.value.data;
    },
    fresh: () => refresh().data,
    update(change) {
      const before = refresh();
      const data = change(before.data);
      return save({ data, stamps: merge.stamp(before, data, Date.now()) });
    },
    saved: () => ({ version, ...refresh() }),
    merge: (incoming) => save(merge.join(refresh(), incoming, initial)),
  };
}

/** The view of a cell that one tab holds: it follows only this tab's changes, even across a reload. */
export function cellForTab<T>(
  declaration: Declaration<T>,
  storage: TextStorage,
  key: string,
  shared: MergingCell<T>,
): MergingCell<T> {
  let own: Signal<T> | undefined;
  function pinned(): T | undefined {
    try {
      return readSaved(declaration, JSON.parse(storage.tab.read(key)!)).data;
    } catch {
      // No other tab has chosen differently.
      return undefined;
    }
  }
  /** Made at its first use, which comes after the migrations. */
  const held = (): Signal<T> => (own ??= signal(pinned() ?? untracked(shared.saved).data));
  storage.onOtherTabWrite((written) => {
    if (own && written === key)
      storage.tab.write(key, JSON.stringify({ version: declaration.version, data: own.peek() }));
  });
  return {
    fresh: () => held().peek(),
    saved: shared.saved,
    merge: shared.merge,
    get value(): T {
      return held().value;
    },
    update(change) {
      const data = change(held().peek());
      storage.tab.remove(key);
      const taken = shared.update(() => data);
      held().value = data;
      return taken;
    },
  };
}
