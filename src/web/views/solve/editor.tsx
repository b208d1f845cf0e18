import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { PuzzleError, sameSize, scramble } from '../../../puzzle/index.ts';
import { BoardEntry, readBoardOrScramble } from '../../board/board-entry.tsx';
import { SizePicker } from '../../board/size-picker.tsx';
import { messages } from '../../i18n/messages/index.ts';
import { Walkthrough } from '../../playback/walkthrough.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { toast } from '../../ui/toast.tsx';
import { type Draft, type DraftProblem, draftOf, emptyDraft, lastTile, readDraft } from './draft.ts';
import { DraftBoard, erase } from './draft-board.tsx';
import { cursor, draft, moveCursor, replaceDraft, showAnswer } from './editing.ts';
import { Keypad, MOST_KEYS } from './keypad.tsx';
import './editor.css';

const text = messages.analysis.editor;
const ERASE = { path: 'M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5' };

function describe(problem: DraftProblem): string {
  if (problem.kind === 'empty') return text.empty(problem.count);
  if (problem.kind === 'repeated') return text.repeated(problem.tile);
  return text.tooHigh(problem.tile, draft.peek().cells.length - 1);
}

/** Offers the old draft back, since it may have been a long copy. */
function startOver(next: Draft): void {
  const old = draft.peek();
  replaceDraft(next);
  if (old.cells.some((tile) => tile !== undefined))
    toast(text.replaced, { label: text.undo, run: () => replaceDraft(old) });
}

function announceIfComplete(): void {
  if ('tiles' in readDraft(draft.peek())) announce(text.complete(lastTile(draft.peek())));
}

export function Editor(): JSX.Element {
  const choosingSize = useSignal(false);
  const problem = useSignal<string | undefined>(undefined);
  const size = draft.value;
  const hasKeypad = size.cells.length <= MOST_KEYS;
  useSignalEffect(() => {
    if (draft.value) problem.value = undefined;
  });

  function submit(): void {
    const reading = readDraft(draft.peek());
    if ('tiles' in reading) showAnswer(reading);
    else {
      cursor.value = reading.cell;
      problem.value = describe(reading);
    }
  }

  function nextOrSubmit(): void {
    const { cells } = draft.peek();
    const at = cursor.peek();
    if ('tiles' in readDraft(draft.peek()) || at === cells.length - 1) submit();
    else if (cells[at] !== undefined) moveCursor(1);
  }

  function paste(pasted: string): void {
    try {
      startOver(draftOf(readBoardOrScramble(pasted, size)));
      announceIfComplete();
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      problem.value = messages.app.fault(error.fault);
    }
  }

  const heading = (
    <>
      <h1>{text.title}</h1>
      <button
        type="button"
        class="button small"
        aria-label={text.changeSize(size)}
        onClick={() => (choosingSize.value = true)}
      >
        <Icon icon="tiles" />
        {messages.app.size(size)}
      </button>
      <p class="muted draft-how">{hasKeypad ? text.how : text.howLarge}</p>
    </>
  );
  const board = (
    <DraftBoard hasKeypad={hasKeypad} onEntered={announceIfComplete} onPaste={paste} onEnter={nextOrSubmit} />
  );

  return (
    <Walkthrough name="solve-editor" heading={heading} board={board}>
      {hasKeypad && <Keypad onEntered={announceIfComplete} />}
      {problem.value && (
        <p class="notice error" role="alert">
          {problem.value}
        </p>
      )}
      <div class="draft-actions">
        <button type="button" class="button primary large" onClick={submit}>
          {text.solve}
        </button>
        <IconButton captioned icon={ERASE} label={text.erase} onClick={erase} />
        <IconButton captioned icon="trash" label={text.clear} onClick={() => startOver(emptyDraft(size))} />
        <IconButton
          captioned
          icon="wand"
          label={text.example}
          onClick={() => startOver(draftOf(scramble(size, Math.random)))}
        />
      </div>
      <details class="more">
        <summary>{text.paste}</summary>
        <BoardEntry size={size} action={text.solvePasted} acceptUnsolvable onBoard={showAnswer} />
      </details>
      {choosingSize.value && (
        <Dialog title={messages.sizes.title} onClose={() => (choosingSize.value = false)}>
          <SizePicker
            size={size}
            onChoose={(chosen) => {
              choosingSize.value = false;
              if (!sameSize(chosen, size)) startOver(emptyDraft(chosen));
            }}
          />
        </Dialog>
      )}
    </Walkthrough>
  );
}
