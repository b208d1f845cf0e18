import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { preferences } from '../platform/preferences.ts';

export interface Shortcut {
  /** `KeyboardEvent.key` in lower case (`'h'`, `' '`, `'escape'`), or a test of the whole event. */
  readonly key: string | ((event: KeyboardEvent) => boolean);
  /** How the list of keys shows it, where `key` in upper case will not do. */
  readonly shown?: string;
  /** The list of keys names the player's own move keys for it. */
  readonly movesTiles?: boolean;
  readonly label: string;
  /** Also runs while the key is held down. */
  readonly repeats?: boolean;
  readonly run: (event: KeyboardEvent) => void;
}

export const keysOpen = signal(false);

/** What each key has been seen to type, by its place on the keyboard. */
export const typedBy = new Map<string, string>();

const groups = new Set<{ current: readonly Shortcut[] }>();

function isSwitchedOn({ key }: Shortcut): boolean {
  return preferences().letterKeys || typeof key !== 'string' || key.length > 1 || key === ' ';
}

/** Those tested by a function come first, so that a remapped move key wins over a letter. */
export function activeShortcuts(): Shortcut[] {
  const all = [...groups].flatMap((group) => group.current).filter(isSwitchedOn);
  return all.sort((a, b) => Number(typeof a.key === 'string') - Number(typeof b.key === 'string'));
}

/** Whether the focused control needs this key for itself. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog')) return true;
  if (target.matches('[type=radio], [type=range], [type=checkbox]')) return key.length > 1 || key === ' ';
  if (target.matches('input, textarea, select')) return true;
  return (key === ' ' || key === 'Enter') && target.matches('button, a, summary');
}

/** What a key types, in lower case. On a layout of another script, it is what a US keyboard has in that place. */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === '؟') return '?';
  const place = /^(?:Key|Digit)(.)/.exec(code)?.[1];
  const isForeign = /[\u0370-\u1dff]/.test(key) && !(shiftKey && code.startsWith('Digit'));
  return (isForeign && place ? place : key).toLowerCase();
}

function matches({ key }: Shortcut, event: KeyboardEvent): boolean {
  return typeof key === 'string' ? key === keyOf(event) : key(event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || belongsToControl(event)) return;
  if (!event.shiftKey) typedBy.set(event.code, event.key);
  const shortcut = activeShortcuts().find((candidate) => matches(candidate, event));
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || shortcut.repeats) shortcut.run(event);
}

/** Makes keys work, and lists them under `?`, while the calling component is on the page. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const group = useRef(shortcuts);
  group.current = shortcuts;
  useLayoutEffect(() => {
    groups.add(group);
    // Adding the same listener again does nothing.
    addEventListener('keydown', onKeyDown);
    return () => {
      groups.delete(group);
    };
  }, []);
}
