// Move keys are known by their place, but the player knows them by what is printed on them.
import { signal } from '@preact/signals';
import { chosenKeys, settings } from '../store/kept/settings.ts';
import { MOVE_KEY_ORDER } from '../ui/move-keys.ts';
import { typedBy } from '../ui/shortcuts.ts';

const US_PUNCTUATION: Partial<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const layout = signal<ReadonlyMap<string, string> | undefined>(undefined);
let isLayoutAsked = false;

function askForLayout(): void {
  isLayoutAsked = true;
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (map) => (layout.value = map),
    () => {},
  );
}

export function keyName(code: string): string {
  if (!isLayoutAsked) askForLayout();
  const typed = typedBy.get(code) ?? chosenKeys.value[code] ?? layout.value?.get(code) ?? US_PUNCTUATION[code];
  return typeof typed === 'string' && typed.length === 1 ? typed.toUpperCase() : code.replace(/^(Key|Digit)/, '');
}

/** The letters that slide tiles, in the order up, left, down, right. */
export function moveKeyNames(): string[] {
  const { letterKeys, moveKeys } = settings.value;
  return letterKeys ? MOVE_KEY_ORDER.map((direction) => keyName(moveKeys[direction])) : [];
}
