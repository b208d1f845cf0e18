// The board being copied. It outlives the editor and the page, so that a long copy is never lost.

import { batch, signal } from '@preact/signals';
import { type Board, isGoalName, sameSize } from '../../../puzzle/index.ts';
import { navigate } from '../../platform/router.ts';
import { chosenSize } from '../../store/kept/chosen-size.ts';
import { keptDraft } from '../../store/kept/solve.ts';
import { type Draft, draftOf, emptyDraft, isBlank, readDraft } from './draft.ts';
import { rewind } from './kept.ts';
import { paramsOf, type Terms } from './question.ts';

export const draft = signal(keptDraft.value ?? emptyDraft(chosenSize()));
export const cursor = signal(Math.max(0, draft.peek().cells.indexOf(undefined)));
/** The draft that another took the place of, until that one is changed. */
export const replaced = signal<Draft | undefined>(undefined);

export function edit(next: Draft, to = cursor.peek()): void {
  batch(() => {
    draft.value = next;
    cursor.value = to;
    replaced.value = undefined;
  });
  keptDraft.update(() => (isBlank(next) ? null : next));
}

/** Keeps the old draft for Undo, since it may have been a long copy. A second replacement in a row keeps the same one. */
export function startOver(next: Draft): void {
  const old = replaced.peek() ?? draft.peek();
  edit(next, 0);
  replaced.value = isBlank(old) ? undefined : old;
}

/** Moves the cursor, and stops at either end of the board. */
export function moveCursor(by: number): void {
  const next = cursor.peek() + by;
  if (next >= 0 && next < draft.peek().cells.length) cursor.value = next;
}

/** A whole board needs no Undo: it has been answered, and Back leads there. */
function takeBoard(board: Board): void {
  if ('tiles' in readDraft(draft.peek())) edit(draftOf(board), 0);
  else startOver(draftOf(board));
}

export function showAnswer(board: Board, terms: Terms): void {
  const goal = isGoalName(terms.goal) || sameSize(terms.goal, board) ? terms.goal : 'gap-last';
  const question = paramsOf({ ...terms, goal, board });
  takeBoard(board);
  keptDraft.update(() => null);
  rewind(question);
  navigate('solve', question);
}

export function showEditor(board: Board, terms: Terms): void {
  takeBoard(board);
  navigate('solve', paramsOf({ ...terms, board: undefined }));
}
