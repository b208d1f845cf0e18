import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/play.ts';
import { focusBoard } from '../../board/focus.ts';
import { current, isUntouched } from '../../current/current.ts';
import { isRanked, isUnderWay } from '../../current/facts.ts';
import { linkProblem } from '../../current/opening.ts';
import { resetBoard, startGame, starting } from '../../current/store.ts';
import { pause, resume } from '../../live/pause.tsx';
import { identity } from '../../net/ranking.ts';
import { hrefOf } from '../../platform/router.ts';
import { settings } from '../../store/kept/settings.ts';
import { announce } from '../../ui/announcer.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import type { Asking } from './question.tsx';

const Question = lazy(() => import('./question.tsx'));

export function start(): void {
  linkProblem.value = undefined;
  focusBoard();
  void startGame({ mix: settings.value.mix });
}

function undo(): void {
  const { facts, session } = current.peek();
  if (facts.kind !== 'free' && session.act({ type: 'undo' })) return;
  announce(session.game().status === 'paused' ? text.undoInPause : text.nothingToUndo);
}

/** What the game on the board could lose. A player with no name on the scores is not troubled with it. */
function stake(): 'ranking' | 'daily' | undefined {
  const { facts, session } = current.peek();
  if (!identity.value?.name || !isUnderWay(facts, session.game()) || !isRanked(facts, session.game())) return undefined;
  return facts.ticket?.daily ? 'daily' : 'ranking';
}

export function Controls({ onHint }: { onHint: () => void }): JSX.Element {
  const { facts, session } = current.value;
  const status = facts.kind === 'free' || session.status.value === 'solved' ? 'idle' : session.status.value;
  // Computed, so that an ordinary move does not draw the buttons again.
  const canUndo = useComputed(() => Boolean(current.value.session.state.value.undoable)).value && status === 'playing';
  const asking = useSignal<Asking | undefined>(undefined);
  const asked = asking.value;

  /** Asks before the first game whose ranking a player gives up, and before every daily one. */
  function hint(): void {
    if (current.peek().session.game().status !== 'playing') return;
    if (stake() === 'daily') asking.value = { question: 'dailyPractice', action: onHint };
    else if (stake() === 'ranking' && !settings.value.knowsPracticeRule)
      asking.value = { question: 'practice', action: onHint };
    else if (status !== 'idle') onHint();
  }
  const leaving = (action: () => void) => (): void => {
    if (stake() === 'daily') asking.value = { question: 'leaveDaily', action };
    else action();
  };

  function togglePause(): void {
    if (status === 'paused') resume(session);
    if (status !== 'playing') return;
    pause(session);
    if (isRanked(facts, session.game())) announce(text.pauseCounts);
  }

  // Loaded while the network is known to work, since a ranked board has just come over it.
  useLayoutEffect(() => void (stake() && Question.preload()), [facts.id]);
  useShortcuts([
    { key: 'n', label: text.keys.start, run: leaving(start) },
    { key: 'u', label: app.undo, repeats: true, run: undo },
    { key: 'p', label: text.keys.pause, run: togglePause },
    { key: 'h', label: text.hint, run: hint },
  ]);

  return (
    <div class={`controls${status === 'idle' ? ' idle' : ''}`}>
      <Button
        look={`large start${status === 'idle' ? ' primary' : ' quiet'}`}
        busy={starting.value}
        onClick={leaving(start)}
      >
        {text.start}
      </Button>
      {!isUntouched.value && <IconButton captioned icon="reset" label={text.reset} onClick={leaving(resetBoard)} />}
      {status === 'idle' ? (
        <Button look="for-children" href={hrefOf('album', { next: '1' })}>
          <img src="./pictures/night-owl.small.webp" alt="" />
          {text.forChildren}
        </Button>
      ) : (
        <>
          <IconButton
            captioned
            icon={status === 'paused' ? 'play' : 'pause'}
            label={status === 'paused' ? text.resume : text.pause}
            onClick={togglePause}
          />
          <IconButton captioned icon="undo" label={app.undo} disabled={!canUndo} onClick={undo} />
          <IconButton captioned icon="hint" label={text.hint} disabled={status === 'paused'} onClick={hint} />
        </>
      )}
      {asked && <Question {...asked} onClose={() => (asking.value = undefined)} />}
    </div>
  );
}
