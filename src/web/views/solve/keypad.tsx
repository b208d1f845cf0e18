import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import words from '../../../words/compiled/solve-view.ts';
import { announce } from '../../ui/announcer.tsx';
import { Icon } from '../../ui/icon.tsx';
import { playSound } from '../../ui/sounds.ts';
import { type Draft, place } from './draft.ts';
import { faceOf, placeOf } from './draft-board.tsx';
import { cursor, draft, edit, moveCursor } from './editing.ts';

const MOST_IN_A_ROW = 9;
/** A key has room for this many letters. A longer word for the gap gives way to a picture of it. */
const LONGEST_LABEL = 4;
const EMPTY_SQUARE = { path: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4' };

/** Beyond this many cells, finding a tile's key is slower than typing its number. */
export const MOST_KEYS = 36;

/** A key for each tile, for a finger or a mouse. A keyboard types into the board instead. */
export function Keypad({ onEntered }: { onEntered: () => void }): JSX.Element {
  const { cells } = draft.value;
  const rows = Math.max(2, Math.ceil(cells.length / MOST_IN_A_ROW));
  const layout = `--keys:${Math.ceil(cells.length / rows)};--wide-keys:${Math.ceil(Math.sqrt(cells.length))}`;
  const last = useRef<{ tile?: number; draft?: Draft; cursor?: number }>({});

  function press(tile: number): void {
    const cell = cursor.peek();
    // The second half of a double tap would move the tile on, and every later one with it.
    if (last.current.tile === tile && last.current.draft === draft.peek() && last.current.cursor === cell) return;
    edit(place(draft.peek(), cell, tile));
    playSound('slide');
    announce(words.editor.placed({ tile, ...placeOf(draft.peek(), cell) }));
    moveCursor(1);
    last.current = { tile, draft: draft.peek(), cursor: cursor.peek() };
    onEntered();
  }

  return (
    <fieldset class="draft-keypad" dir="ltr" aria-label={words.editor.keypad} style={layout}>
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
            aria-label={words.editor.key({ tile, used })}
            onClick={() => press(tile)}
          >
            {tile || (words.editor.gap.length > LONGEST_LABEL ? <Icon icon={EMPTY_SQUARE} /> : words.editor.gap)}
          </button>
        );
      })}
    </fieldset>
  );
}
