// The board being copied. It outlives the editor, so that a look at the answer or at another view loses nothing.
import { batch, signal } from '@preact/signals';
import { type Board, formatBoard } from '../../../puzzle/index.ts';
import { navigate } from '../../platform/router.ts';
import { chosenSize } from '../../profile/chosen-size.ts';
import { type Draft, draftOf, emptyDraft } from './draft.ts';

export const draft = signal(emptyDraft(chosenSize()));
export const cursor = signal(0);

export function replaceDraft(next: Draft): void {
  batch(() => {
    draft.value = next;
    cursor.value = 0;
  });
}

/** Moves the cursor, and stops at either end of the board. */
export function moveCursor(by: number): void {
  const next = cursor.peek() + by;
  if (next >= 0 && next < draft.peek().cells.length) cursor.value = next;
}

export function showAnswer(board: Board): void {
  replaceDraft(draftOf(board));
  navigate('solve', { board: formatBoard(board) });
}

export function showEditor(board: Board): void {
  replaceDraft(draftOf(board));
  navigate('solve');
}
