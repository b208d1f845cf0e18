import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import {
  applyMoves,
  type Board,
  PuzzleError,
  parseBoard,
  parseMoves,
  requireSolvable,
  type Size,
  solvedBoard,
} from '../../puzzle/index.ts';
import text from '../../words/compiled/sizes.ts';

/** Reads a board in any form, or a csTimer scramble: tile moves applied to the solved board of `size`. */
export function readBoardOrScramble(typed: string, size: Size): Board {
  const isScramble = /^\s*[UDLR](?![a-ce-km-qstv-z])/i.test(typed);
  return isScramble ? applyMoves(solvedBoard(size), parseMoves(typed)) : parseBoard(typed);
}

interface BoardEntryProps {
  /** The size that a scramble is applied to. */
  readonly size: Size;
  readonly action: string;
  /** For a caller that explains an unsolvable board itself. Otherwise `onBoard` gets solvable ones only. */
  readonly acceptUnsolvable?: boolean;
  readonly onBoard: (board: Board) => void;
}

/** A box to paste a board into. It explains whatever is wrong, and keeps the text. */
export function BoardEntry({ size, action, acceptUnsolvable, onBoard }: BoardEntryProps): JSX.Element {
  const problem = useSignal<string | undefined>(undefined);
  const noteId = useId();

  function submit(form: HTMLFormElement): void {
    try {
      const board = readBoardOrScramble(String(new FormData(form).get('board')), size);
      problem.value = undefined;
      onBoard(acceptUnsolvable ? board : requireSolvable(board));
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      problem.value = error.message;
    }
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <label class="field">
        <span>{text.paste}</span>
        <textarea
          class="input"
          name="board"
          rows={2}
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
      <button type="submit" class="button">
        {action}
      </button>
    </form>
  );
}
