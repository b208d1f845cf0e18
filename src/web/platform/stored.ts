import { signal } from '@preact/signals';
import { onOtherTabWrite, openSlot, readText, savingFailed, writeText } from './local.ts';

export interface Format<T> {
  /** Saved as `{version, data}`. Raise it when the shape changes, and teach `read` the older shapes. */
  readonly version: number;
  readonly initial: T;
  /** Checks saved data of this version or an earlier one. Throws if it is damaged. */
  readonly read: (data: unknown, version: number) => T;
}

export interface Stored<T> {
  /** Reading it inside a component or an effect subscribes to it. */
  readonly value: T;
  /** Applies a change to the latest saved value, so that two tabs do not undo each other. */
  update(change: (current: T) => T): void;
}

/** It names its key and format, by which another player's copy can be opened. */
export interface Named<T> extends Stored<T> {
  readonly key: string;
  readonly format: Format<T>;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** For `read` functions: rejects saved data that fails a check. */
export function intact(condition: unknown): asserts condition {
  if (!condition) throw new Error('damaged data');
}

/** A small value kept in localStorage. Damaged data is set aside, and a newer release's is never overwritten. */
export function stored<T>(key: string, format: Format<T>, slot = openSlot): Named<T> {
  const write = (name: string, text: string): boolean => writeText(name, text, 'localStorage', slot);
  const current = signal(format.initial);
  let seenText: string | undefined;
  let writable = true;

  function refresh(): void {
    const text = readText(key, 'localStorage', slot);
    if (text === seenText) return;
    seenText = text;
    writable = true;
    if (text === undefined) {
      current.value = format.initial;
      return;
    }
    try {
      const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
      intact(typeof version === 'number');
      if (version > format.version) writable = false;
      else current.value = format.read(data, version);
    } catch {
      writable = write(`${key}.damaged`, text);
    }
  }

  refresh();
  onOtherTabWrite(key, refresh, slot);

  return {
    key,
    format,
    get value(): T {
      return current.value;
    },
    update(change): void {
      refresh();
      const data = change(current.peek());
      const text = JSON.stringify({ version: format.version, data });
      if (!writable) savingFailed.value = true;
      else if (write(key, text)) seenText = text;
      current.value = data;
    },
  };
}

/** A choice that a new tab inherits, but that another tab never changes under this one, even across a reload. */
export function storedForTab<T>(key: string, format: Format<T>): Stored<T> {
  const shared = stored(key, format);
  const own = signal(shared.value);
  const pin = (text: string): void => void writeText(key, text, 'sessionStorage');
  try {
    const { version, data } = JSON.parse(readText(key, 'sessionStorage')!);
    own.value = format.read(data, version);
  } catch {
    // No other tab has chosen differently.
  }
  onOtherTabWrite(key, () => pin(JSON.stringify({ version: format.version, data: own.peek() })));
  return {
    get value(): T {
      return own.value;
    },
    update(change): void {
      const data = change(own.peek());
      pin('');
      shared.update(() => data);
      own.value = data;
    },
  };
}
