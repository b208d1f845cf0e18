import type { JSX } from 'preact';
import { columnOf, rowOf } from '../../../puzzle/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import { announce } from '../../ui/announcer.tsx';
import { playSound } from '../../ui/sounds.ts';
import { place } from './draft.ts';
import { faceOf } from './draft-board.tsx';
import { cursor, draft, moveCursor } from './editing.ts';

const text = messages.analysis.editor;
const MOST_IN_A_ROW = 9;

/** Beyond this many cells, finding a tile's key is slower than typing its number. */
export const MOST_KEYS = 36;

/** A key for each tile, for a finger or a mouse. A keyboard types into the board instead. */
export function Keypad({ onEntered }: { onEntered: () => void }): JSX.Element {
  const { cells } = draft.value;
  const rows = Math.max(2, Math.ceil(cells.length / MOST_IN_A_ROW));
  const layout = `--keys:${Math.ceil(cells.length / rows)};--wide-keys:${Math.ceil(Math.sqrt(cells.length))}`;

  function press(tile: number): void {
    const cell = cursor.peek();
    draft.value = place(draft.peek(), cell, tile);
    playSound('slide');
    announce(text.placed(tile, rowOf(draft.peek(), cell) + 1, columnOf(draft.peek(), cell) + 1));
    moveCursor(1);
    onEntered();
  }

  return (
    <fieldset class="draft-keypad" aria-label={text.keypad} style={layout}>
      {cells.map((_, index) => {
        const tile = (index + 1) % cells.length;
        const used = cells.includes(tile);
        return (
          <button
            key={tile}
            type="button"
            class={`${tile === 0 ? 'gap' : ''} ${used ? 'used' : ''}`}
            style={tile === 0 ? undefined : faceOf(draft.value, tile)}
            tabIndex={-1}
            aria-label={text.key(tile, used)}
            onClick={() => press(tile)}
          >
            {tile || text.gap}
          </button>
        );
      })}
    </fieldset>
  );
}
