import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../profile/settings.ts';

export interface Shortcut {
  /** `KeyboardEvent.key` in lower case (`'h'`, `' '`, `'escape'`), or a test of the whole event. */
  readonly key: string | ((event: KeyboardEvent) => boolean);
  /** How the list of keys shows it, where `key` in upper case will not do. */
  readonly shown?: string;
  readonly label: string;
  /** Also runs while the key is held down. */
  readonly repeats?: boolean;
  readonly run: (event: KeyboardEvent) => void;
}

export const keysOpen = signal(false);

const groups = new Set<{ current: readonly Shortcut[] }>();

/** Those tested by a function come first, so that a remapped move key wins over a letter. */
export function activeShortcuts(): Shortcut[] {
  const all = [...groups].flatMap((group) => group.current);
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

function matches({ key }: Shortcut, event: KeyboardEvent): boolean {
  if (typeof key !== 'string') return key(event);
  const isLetter = key.length === 1 && key !== ' ';
  return key === event.key.toLowerCase() && (settings.value.letterKeys || !isLetter);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || belongsToControl(event)) return;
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
