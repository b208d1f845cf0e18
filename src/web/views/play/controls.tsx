import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { focusBoard } from '../../board/focus.ts';
import { signalSlide } from '../../board/move-feedback.ts';
import { linkProblem } from '../../current/opening.ts';
import { isRanked, isUnderWay } from '../../current/session.ts';
import { act, board, playingTime, resetBoard, session, startGame, starting } from '../../current/store.ts';
import { messages } from '../../i18n/messages/index.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { announce } from '../../ui/announcer.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';

const text = messages.play;

export async function start(): Promise<void> {
  linkProblem.value = undefined;
  focusBoard();
  await startGame();
}

export function resume(): void {
  if (act({ type: 'resume' })) announce(text.resumed);
  focusBoard();
}

function pause(): void {
  if (act({ type: 'pause' })) announce(text.paused);
}

function undo(): void {
  const before = board.peek();
  if (act({ type: 'undo' })) signalSlide(before, session.peek().game.lastSlide!);
  else announce(text.nothingToUndo);
}

export function Controls({ onHint }: { onHint: () => void }): JSX.Element {
  // Computed, so that an ordinary move does not draw the buttons again.
  const status = useComputed(() => (isUnderWay(session.value) ? session.value.game.status : 'idle')).value;
  const canUndo = useComputed(() => Boolean(session.value.game.undoable)).value && status === 'playing';
  const awaitingConsent = useSignal<(() => void) | undefined>(undefined);
  const pendingAction = awaitingConsent.value;

  /** Asks before the first game that a player gives up ranking, and before every daily one. */
  const asPractice = (action: () => void) => (): void => {
    const current = session.peek();
    if (!isUnderWay(current)) return;
    const mustAsk = isRanked(current) && (current.ticket?.daily || !settings.value.knowsPracticeRule);
    if (mustAsk) awaitingConsent.value = action;
    else action();
  };
  const togglePause = status === 'paused' ? resume : asPractice(pause);
  const hint = asPractice(onHint);

  useShortcuts([
    { key: 'n', label: messages.keys.start, run: start },
    { key: 'u', label: text.undo, repeats: true, run: undo },
    { key: 'p', label: messages.keys.pause, run: togglePause },
    { key: 'h', label: text.hint, run: hint },
    {
      key: 't',
      label: messages.keys.progress,
      run: () => announce(text.progress({ timeMs: playingTime(), moves: session.peek().game.moves })),
    },
  ]);

  return (
    <div class="controls">
      <button
        type="button"
        class={`button large start${status === 'idle' ? ' primary' : ''}`}
        aria-busy={starting.value}
        onClick={start}
      >
        {text.start}
      </button>
      <IconButton captioned icon="reset" label={text.reset} onClick={resetBoard} />
      <IconButton
        captioned
        icon={status === 'paused' ? 'play' : 'pause'}
        label={status === 'paused' ? text.resume : text.pause}
        disabled={status === 'idle'}
        onClick={togglePause}
      />
      <IconButton captioned icon="undo" label={text.undo} disabled={!canUndo} onClick={undo} />
      <IconButton captioned icon="hint" label={text.hint} disabled={status !== 'playing'} onClick={hint} />
      {pendingAction && (
        <ConfirmDialog
          title={text.practiceTitle}
          confirm={text.practiceConfirm}
          cancel={text.practiceCancel}
          onClose={() => (awaitingConsent.value = undefined)}
          onConfirm={() => {
            changeSettings({ knowsPracticeRule: true });
            pendingAction();
          }}
        >
          {session.peek().ticket?.daily ? text.practiceWarningDaily : text.practiceWarning}
        </ConfirmDialog>
      )}
    </div>
  );
}
