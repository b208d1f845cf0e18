import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Direction } from '../../puzzle/index.ts';
import text from '../../words/compiled/settings.ts';
import { changeSettings, chosenKeys, settings } from '../store/kept/settings.ts';
import { announce } from '../ui/announcer.tsx';
import { Button } from '../ui/button.tsx';
import { MOVE_KEY_ORDER } from '../ui/move-keys.ts';
import { activeShortcuts } from '../ui/shortcuts.ts';
import { keyName, moveKeyNames } from './key-names.ts';

// These keep their usual jobs, or the dialog could no longer be used.
const RESERVED = /^(Tab|Escape|Enter|NumpadEnter|Space|Shift|Control|Alt|Meta|CapsLock|Arrow|F\d)/;

function assign(direction: Direction, { code, key }: KeyboardEvent): void {
  chosenKeys.update((names) => ({ ...names, [code]: key }));
  const keys = settings.value.moveKeys;
  const holder = MOVE_KEY_ORDER.find((other) => keys[other] === code);
  changeSettings({ moveKeys: { ...keys, ...(holder && { [holder]: keys[direction] }), [direction]: code } });
  announce(text.keyFor({ direction, key: keyName(code) }));
}

/** Four buttons: press one, then the key that should move that way. */
export function MoveKeys(): JSX.Element {
  const listening = useSignal<Direction | undefined>(undefined);
  const capture = (event: KeyboardEvent): void => {
    const callsOff = event.key === 'Escape';
    if (!listening.value || (!callsOff && (RESERVED.test(event.code) || !event.code))) return;
    // Esc must not go on to close the dialog.
    event.preventDefault();
    if (!callsOff) assign(listening.value, event);
    listening.value = undefined;
  };
  return (
    <fieldset class="field">
      <legend>{text.moveKeys}</legend>
      <div class="move-keys">
        {MOVE_KEY_ORDER.map((direction) => (
          <Button
            key={direction}
            aria-pressed={listening.value === direction}
            onClick={(event) => {
              event.currentTarget.focus();
              listening.value = direction;
              announce(text.pressKey);
            }}
            onBlur={() => {
              if (listening.value === direction) listening.value = undefined;
            }}
            onKeyDown={capture}
          >
            {text.keyFor({
              direction,
              key: listening.value === direction ? '…' : keyName(settings.value.moveKeys[direction]),
            })}
          </Button>
        ))}
      </div>
      <p class="muted small">{listening.value ? text.pressKey : text.moveKeysNote}</p>
      <div role="status">
        {activeShortcuts()
          .filter(({ key }) => moveKeyNames().includes(String(key).toUpperCase()))
          .map(({ key, label }) => (
            <p key={label} class="small">
              {text.clash({ key: String(key).toUpperCase(), job: label })}
            </p>
          ))}
      </div>
    </fieldset>
  );
}
