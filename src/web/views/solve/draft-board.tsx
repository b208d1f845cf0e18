import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { columnOf, rowOf } from '../../../puzzle/index.ts';
import { tileColour } from '../../board/colours.ts';
import { messages } from '../../i18n/messages/index.ts';
import { type Draft, lastTile, readTyped, write, wrongCells } from './draft.ts';
import { cursor, draft, moveCursor } from './editing.ts';

const text = messages.analysis.editor;
const MOST_COLUMNS_THAT_FIT = 7;

/** By rows, whatever the setting: a tile's colour must not depend on where it is put. */
export const faceOf = (size: Draft, tile: number): string => `--tile:${tileColour('rows', size, tile, 0)}`;

/** Empties the cursor's cell or, if that is empty, the one before. */
export function erase(): void {
  if (draft.peek().cells[cursor.peek()] === undefined) moveCursor(-1);
  draft.value = write(draft.peek(), cursor.peek(), undefined);
}

interface DraftBoardProps {
  /** With a keypad on the page, a phone should not cover it with its own. */
  readonly hasKeypad: boolean;
  readonly onEntered: () => void;
  readonly onPaste: (pasted: string) => void;
  readonly onEnter: () => void;
}

/** A field for each cell, and one stop for the Tab key. */
export function DraftBoard({ hasKeypad, onEntered, onPaste, onEnter }: DraftBoardProps): JSX.Element {
  const grid = useRef<HTMLFieldSetElement>(null);
  const keysId = useId();
  const { width, height, cells } = draft.value;
  const [wrong, last] = [new Set(wrongCells(draft.value)), lastTile(draft.value)];

  const focusCursor = (): void => {
    const field = grid.current!.elements[cursor.peek()] as HTMLInputElement;
    field.focus();
    field.select();
  };
  useLayoutEffect(() => {
    if (grid.current!.contains(document.activeElement)) focusCursor();
  }, [cursor.value]);

  function onInput(field: HTMLInputElement, cell: number): void {
    const typed = readTyped(field.value, draft.peek());
    if (typed) draft.value = write(draft.peek(), cell, typed.tile);
    field.value = String(draft.peek().cells[cell] ?? '');
    if (typed?.finished) {
      moveCursor(1);
      onEntered();
    }
    // At once, because the next key may come before the next drawing.
    if (!typed || typed.finished) focusCursor();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (by !== undefined) moveCursor(by);
    else if (event.key === 'Backspace') erase();
    else if (event.key === 'Enter') onEnter();
    else return;
    event.preventDefault();
    if (grid.current) focusCursor();
  }

  return (
    <div class={width > MOST_COLUMNS_THAT_FIT ? 'draft-scroller' : undefined}>
      <div class="board draft" style={`--columns:${width};--rows:${height}`}>
        <div class="tray">
          <div class="field-of-play">
            <fieldset ref={grid} class="tiles draft-cells" aria-label={text.board} aria-describedby={keysId}>
              {cells.map((tile, cell) => {
                const shown = tile ?? last;
                const kind = shown === undefined ? 'empty' : shown === 0 ? 'gap' : 'face';
                return (
                  <label key={cell} class={`draft-cell${cell === cursor.value ? ' cursor' : ''}`}>
                    <span
                      class={kind === 'face' ? kind : `draft-${kind}`}
                      style={shown ? faceOf(draft.value, shown) : undefined}
                    />
                    <input
                      aria-label={text.place(rowOf(draft.value, cell) + 1, columnOf(draft.value, cell) + 1)}
                      aria-invalid={wrong.has(cell)}
                      inputMode={hasKeypad ? 'none' : 'numeric'}
                      enterkeyhint="next"
                      autocomplete="off"
                      tabIndex={cell === cursor.value ? 0 : -1}
                      value={tile ?? ''}
                      placeholder={last === undefined ? undefined : String(last)}
                      onFocus={(event) => {
                        cursor.value = cell;
                        event.currentTarget.select();
                      }}
                      onClick={(event) => event.currentTarget.select()}
                      onInput={(event) => onInput(event.currentTarget, cell)}
                      onKeyDown={onKeyDown}
                      onPaste={(event) => {
                        const pasted = event.clipboardData?.getData('text') ?? '';
                        if (readTyped(pasted, draft.peek())) return;
                        event.preventDefault();
                        onPaste(pasted);
                        focusCursor();
                      }}
                    />
                  </label>
                );
              })}
            </fieldset>
          </div>
        </div>
      </div>
      <p id={keysId} hidden>
        {text.keys}
      </p>
    </div>
  );
}
