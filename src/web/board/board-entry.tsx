import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { type Board, type PuzzleError, requireSolvable, type Size } from '../../puzzle/index.ts';
import text from '../../words/compiled/sizes.ts';
import { paragraph } from '../../words/sentences.ts';
import { navigate } from '../platform/router.ts';
import { Button } from '../ui/button.tsx';
import { closeThen } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { toast } from '../ui/toast.tsx';
import { readPasted } from './pasted.ts';

interface BoardEntryProps {
  /** The size that a scramble is applied to. */
  readonly size: Size;
  readonly action: string;
  readonly label?: string;
  /** Why a board will not do. By default, an unsolvable one is refused. */
  readonly refuse?: (board: Board) => string | undefined;
  readonly onBoard: (board: Board) => void;
}

function refuseUnsolvable(board: Board): string | undefined {
  try {
    requireSolvable(board);
    return undefined;
  } catch (error) {
    return (error as PuzzleError).message;
  }
}

/** A box to paste a board into. It opens a replay link by itself, explains whatever is wrong, and keeps the text. */
export function BoardEntry({
  size,
  action,
  label = text.paste,
  refuse = refuseUnsolvable,
  onBoard,
}: BoardEntryProps): JSX.Element {
  const problem = useSignal<string | undefined>(undefined);
  const noteId = useId();
  const latest = useRef(0);

  async function submit(form: HTMLFormElement): Promise<void> {
    const turn = ++latest.current;
    const pasted = await readPasted(String(new FormData(form).get('board')), size);
    // While the reader loaded, the player may have pressed again, or left.
    if (turn !== latest.current || !form.isConnected) return;
    problem.value = undefined;
    if ('problem' in pasted) problem.value = pasted.problem;
    else if ('replay' in pasted) closeThen(() => navigate('replay', pasted.replay));
    else {
      problem.value = refuse(pasted.board);
      if (problem.value) return;
      onBoard(pasted.board);
      if (pasted.notes.length > 0) toast(paragraph(pasted.notes));
    }
  }

  return (
    <Form class="stack" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <textarea
          class="input"
          name="board"
          rows={2}
          dir="ltr"
          spellcheck={false}
          autocapitalize="off"
          placeholder="8 2 0/4 6 1/3 7 5"
          aria-describedby={noteId}
          aria-invalid={Boolean(problem.value)}
        />
      </label>
      {problem.value ? (
        <p key="problem" id={noteId} class="notice error" role="alert">
          {problem.value}
        </p>
      ) : (
        <p id={noteId} class="muted small">
          {text.pasteNote(size)}
        </p>
      )}
      <Button type="submit">{action}</Button>
    </Form>
  );
}
