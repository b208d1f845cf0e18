import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isGoalName, isSolvableTo, sameSize, scramble, swapCells } from '../../../puzzle/index.ts';
import app from '../../../words/compiled/app.ts';
import words from '../../../words/compiled/solve-view.ts';
import { paragraph } from '../../../words/sentences.ts';
import { BoardEntry } from '../../board/board-entry.tsx';
import { readPasted } from '../../board/pasted.ts';
import { SizePicker } from '../../board/size-picker.tsx';
import { navigate, route } from '../../platform/router.ts';
import { Walkthrough } from '../../playback/walkthrough.tsx';
import { Alert } from '../../ui/alert.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TRASH, WAND } from '../../ui/more-icons.ts';
import { toast } from '../../ui/toast.tsx';
import { type Draft, type DraftProblem, draftOf, emptyDraft, lastTile, readDraft } from './draft.ts';
import { DraftBoard, erase } from './draft-board.tsx';
import { cursor, draft, edit, moveCursor, replaced, showAnswer, startOver } from './editing.ts';
import { halfFollowed, noteEditing } from './kept.ts';
import { Keypad, MOST_KEYS } from './keypad.tsx';
import { paramsOf, type Terms } from './question.ts';
import { TermsPanel } from './terms.tsx';
import './editor.css';

const ERASE = { path: 'M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5' };

function describe(problem: DraftProblem): string {
  if (problem.kind === 'empty') return words.editor.empty(problem);
  if (problem.kind === 'repeated') return words.editor.repeated(problem);
  return words.editor.tooHigh({ ...problem, highest: draft.peek().cells.length - 1 });
}

function announceIfComplete(): void {
  if (!('tiles' in readDraft(draft.peek()))) return;
  const tile = lastTile(draft.peek());
  if (tile !== undefined) announce(words.editor.leaves({ tile }));
  announce(words.editor.complete);
}

const isShown = (): boolean => route.peek().view === 'solve' && route.peek().params.board === undefined;

function replaceWith(next: Draft): void {
  startOver(next);
  if (replaced.peek()) announce(words.editor.replaced);
}

function example(size: Draft, { goal }: Terms): Draft {
  const board = scramble(size, Math.random);
  return draftOf(isSolvableTo(board, goal) ? board : swapCells(board, board.tiles.indexOf(1), board.tiles.indexOf(2)));
}

/** How to begin or, in the same place, the way back to what was just left. */
function Lead({ hasKeypad }: { hasKeypad: boolean }): JSX.Element {
  const text = words.editor;
  const [old, answer] = [replaced.value, halfFollowed()];
  return (
    <p class="muted draft-how">
      {old ? (
        <>
          {text.replaced}{' '}
          <button type="button" onClick={() => edit(old, Math.max(0, old.cells.indexOf(undefined)))}>
            {app.undo}
          </button>
        </>
      ) : answer ? (
        <a href={answer.href}>{text.goBack}</a>
      ) : (
        text[hasKeypad ? 'how' : 'howLarge']
      )}
    </p>
  );
}

export function Editor({ terms: given }: { terms: Terms }): JSX.Element {
  const text = words.editor;
  const choosingSize = useSignal(false);
  // A problem belongs to the draft that had it, and goes with it.
  const problem = useSignal<{ of: Draft; text: string } | undefined>(undefined);
  const pasting = useRef<Promise<void> | undefined>(undefined);
  const size = draft.value;
  const terms: Terms = isGoalName(given.goal) || sameSize(given.goal, size) ? given : { ...given, goal: 'gap-last' };
  const hasKeypad = size.cells.length <= MOST_KEYS;
  useLayoutEffect(noteEditing, []);

  function submit(): void {
    const reading = readDraft(draft.peek());
    if ('tiles' in reading) showAnswer(reading, given);
    else {
      cursor.value = reading.cell;
      problem.value = { of: draft.peek(), text: describe(reading) };
    }
  }

  function nextOrSubmit(): void {
    const { cells } = draft.peek();
    const at = cursor.peek();
    if ('tiles' in readDraft(draft.peek()) || at === cells.length - 1) submit();
    else if (cells[at] !== undefined) moveCursor(1);
  }

  /** Enter may come before the reader has loaded. */
  async function enter(): Promise<void> {
    if (pasting.current) await pasting.current;
    if (isShown()) nextOrSubmit();
  }

  async function paste(written: string): Promise<void> {
    const pasted = await readPasted(written, draft.peek());
    pasting.current = undefined;
    if (!isShown()) return;
    if ('problem' in pasted) problem.value = { of: draft.peek(), text: pasted.problem };
    else if ('replay' in pasted) navigate('replay', pasted.replay);
    else {
      replaceWith(draftOf(pasted.board));
      if (pasted.notes.length > 0) toast(paragraph(pasted.notes));
      announceIfComplete();
    }
  }

  const heading = (
    <>
      <h1>{text.title}</h1>
      <Button look="small" icon="tiles" aria-label={text.changeSize(size)} onClick={() => (choosingSize.value = true)}>
        {app.size(size)}
      </Button>
      <Lead hasKeypad={hasKeypad} />
    </>
  );
  const board = (
    <DraftBoard
      hasKeypad={hasKeypad}
      onEntered={announceIfComplete}
      onPaste={(written) => (pasting.current = paste(written))}
      onEnter={enter}
    />
  );

  return (
    <Walkthrough name="solve-editor" heading={heading} board={board}>
      {hasKeypad && <Keypad onEntered={announceIfComplete} />}
      {problem.value?.of === size && <Alert>{problem.value.text}</Alert>}
      <div class="draft-actions">
        <Button look="primary large" onClick={submit}>
          {text.solve}
        </Button>
        <IconButton captioned icon={ERASE} label={text.erase} onClick={erase} />
        <IconButton captioned icon={TRASH} label={text.clear} onClick={() => replaceWith(emptyDraft(size))} />
        <IconButton captioned icon={WAND} label={text.example} onClick={() => replaceWith(example(size, terms))} />
      </div>
      <details class="more">
        <summary>{text.paste}</summary>
        <BoardEntry
          size={size}
          action={text.solvePasted}
          refuse={() => undefined}
          onBoard={(pasted) => showAnswer(pasted, given)}
        />
      </details>
      <TermsPanel
        size={size}
        terms={terms}
        onChange={(change) => navigate('solve', paramsOf({ ...terms, ...change }), { replace: true })}
      />
      {choosingSize.value && (
        <Dialog title={app.boardSize} onClose={() => (choosingSize.value = false)}>
          <SizePicker
            size={size}
            onChoose={(chosen) => {
              choosingSize.value = false;
              if (!sameSize(chosen, size)) replaceWith(emptyDraft(chosen));
            }}
          />
        </Dialog>
      )}
    </Walkthrough>
  );
}
