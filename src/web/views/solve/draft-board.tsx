import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { columnOf, rowOf } from '../../../puzzle/index.ts';
import words from '../../../words/compiled/solve-view.ts';
import { tileColour } from '../../board/colours.ts';
import { type Draft, lastTile, write, wrongCells } from './draft.ts';
import { cursor, draft, edit, moveCursor } from './editing.ts';
import { type Typed, typeInto } from './typing.ts';

const MOST_COLUMNS_THAT_FIT = 7;

/** By rows, whatever the setting: a tile's colour must not depend on where it is put. */
export const faceOf = (size: Draft, tile: number): string => `--tile:${tileColour('rows', size, tile, 0)}`;

export const placeOf = (size: Draft, cell: number): { row: number; column: number } => ({
  row: rowOf(size, cell) + 1,
  column: columnOf(size, cell) + 1,
});

/** Empties the cursor's cell or, if that is empty, the one before. */
export function erase(): void {
  if (draft.peek().cells[cursor.peek()] === undefined) moveCursor(-1);
  edit(write(draft.peek(), cursor.peek(), undefined));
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

  /** The run of keys under way. `before` is its text up to the cursor's cell. */
  const run = useRef<Typed & { base: Draft; from: number; before: string }>(undefined);
  const liveRun = (): typeof run.current =>
    run.current?.draft === draft.peek() && run.current.cursor === cursor.peek() ? run.current : undefined;
  const fieldAt = (cell: number): HTMLInputElement => grid.current!.elements[cell] as HTMLInputElement;

  /** The next key replaces what the cell holds, unless it may be a further digit. */
  function focusCursor(): void {
    const field = fieldAt(cursor.peek());
    field.value = String(draft.peek().cells[cursor.peek()] ?? '');
    field.focus();
    if (liveRun()?.open) field.setSelectionRange(field.value.length, field.value.length);
    else field.select();
  }
  useLayoutEffect(() => {
    if (grid.current!.contains(document.activeElement)) focusCursor();
  }, [cursor.value, cells.length]);

  // Keys and pastes that nothing else wants are for the board, whether or not a cell was chosen first.
  useLayoutEffect(() => {
    const isTaken = ({ target }: Event): boolean =>
      target instanceof Element && Boolean(target.closest('input:not([type=radio]), textarea, select, dialog'));
    function claimKey(event: KeyboardEvent): void {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      if (isPlain && /^[\p{Nd}_.]$/u.test(event.key) && !isTaken(event)) focusCursor();
    }
    function claimPaste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData('text') ?? '';
      const isMine = !isTaken(event) || grid.current!.contains(event.target as Node);
      if (!isMine || /^\s*\d{0,3}\s*$/.test(pasted)) return;
      event.preventDefault();
      focusCursor();
      onPaste(pasted);
    }
    const listening = new AbortController();
    addEventListener('keydown', claimKey, listening);
    addEventListener('paste', claimPaste, listening);
    return () => listening.abort();
  }, []);

  function onInput(field: HTMLInputElement, cell: number): void {
    const { base = draft.peek(), from = cell, before = '' } = liveRun() ?? {};
    const text = before + field.value;
    const typed = typeInto(base, from, text);
    if (field.value === '') edit(write(draft.peek(), cell, undefined));
    else if (typed) {
      run.current = { ...typed, base, from, before: text.slice(0, text.length - typed.open.length) };
      edit(typed.draft, typed.cursor);
      if (!typed.open) onEntered();
    }
    field.value = String(draft.peek().cells[cell] ?? '');
    // At once, because the next key may come before the next drawing.
    focusCursor();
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
    <div class={width > MOST_COLUMNS_THAT_FIT ? 'draft-scroller' : undefined} dir="ltr">
      <div class="board draft" style={`--columns:${width};--rows:${height}`}>
        <div class="tray">
          <div class="field-of-play">
            <fieldset ref={grid} class="tiles draft-cells" aria-label={words.editor.board} aria-describedby={keysId}>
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
                      aria-label={words.editor.place(placeOf(draft.value, cell))}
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
                      onClick={(event) => {
                        run.current = undefined;
                        event.currentTarget.select();
                      }}
                      onInput={(event) => onInput(event.currentTarget, cell)}
                      onKeyDown={onKeyDown}
                    />
                  </label>
                );
              })}
            </fieldset>
          </div>
        </div>
      </div>
      <p id={keysId} hidden>
        {words.editor.keys}
      </p>
    </div>
  );
}
