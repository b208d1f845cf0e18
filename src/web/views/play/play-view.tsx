import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/play.ts';
import { focusBoard } from '../../board/focus.ts';
import { current } from '../../current/current.ts';
import { isRanked, isUnderWay } from '../../current/facts.ts';
import { linkProblem } from '../../current/opening.ts';
import { watchPresence } from '../../current/presence.ts';
import { LiveBoard } from '../../live/live-board.tsx';
import { display } from '../../pictures/display.ts';
import { PictureReference } from '../../pictures/picture-reference.tsx';
import { hrefOf } from '../../platform/router.ts';
import { WorldBests } from '../../standings/world-bests.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Controls, resume } from './controls.tsx';
import { GameStats } from './game-stats.tsx';
import { PersonalBests } from './personal-bests.tsx';
import { Setup } from './setup.tsx';
import { WayBack } from './way-back.tsx';
import './play.css';

const HintPanel = lazy(() => import('../../hints/panel.tsx'));
const Outcome = lazy(() => import('./outcome.tsx'));

const session = computed(() => current.value.session);
/** The game that hints are open for, and how often Hint has been pressed in it. */
const hints = signal<{ id: string; presses: number } | undefined>(undefined);

const standing = computed((): keyof typeof text.standing => {
  const { facts } = current.value;
  const game = session.value.state.value;
  if (facts.kind === 'free') return 'free';
  if (isRanked(facts, game)) return facts.ticket?.daily ? 'daily' : 'ranked';
  if (game.hinted) return 'hinted';
  return facts.whyPractice ?? (facts.kind === 'given' ? 'given' : game.everPaused ? 'paused' : 'no-server');
});

function askForHint(): void {
  const { id } = current.peek().facts;
  const { status, hinted } = session.peek().game();
  if (status !== 'playing') return;
  if (!hinted) session.peek().act({ type: 'hint' });
  const open = hints.peek();
  hints.value = { id, presses: open?.id === id ? open.presses + 1 : 1 };
}

function closeHints(): void {
  hints.value = undefined;
  focusBoard();
}

function PauseCover(): JSX.Element {
  return (
    <>
      <h2>{text.paused}</h2>
      <button type="button" class="button large" onClick={resume}>
        {text.carryOn}
      </button>
    </>
  );
}

/** Only what is derived from the game is watched, so that a move draws its tiles and the counters and nothing else. */
export function PlayView(): JSX.Element {
  const { facts } = current.value;
  const status = session.value.status.value;
  const game = session.value.game();
  const presses = hints.value?.id === facts.id ? hints.value.presses : 0;

  useLayoutEffect(watchPresence, []);
  useLayoutEffect(() => {
    if (!isUnderWay(facts, game)) return;
    // With no ring, because the browser cannot know yet whether the player has a keyboard.
    focusBoard({ focusVisible: false });
    // The clock is running, so the whole board must be in sight.
    scrollTo(0, 0);
    // The win must show even if the network has gone by then.
    Outcome.preload();
  }, [facts.id]);

  return (
    // The room that hints took is not given back at a win, when the board must keep still.
    <div class={`stage play${presses ? ' with-panel' : ''}`}>
      <h1 class="visually-hidden">{app.name}</h1>
      <div class="play-head">
        <GameStats />
        {facts.kind === 'free' && display.value === 'numbers' && (
          <a class="button picture-puzzle" href={hrefOf('album', { picture: 'next' })}>
            <img src="./pictures/night-owl.small.webp" alt="" />
            {text.picturePuzzle}
          </a>
        )}
        <PictureReference size={game.start} />
      </div>
      <div class="stage-board">
        <LiveBoard
          session={session}
          pictured
          resting={facts.kind === 'free'}
          cover={status === 'paused' && <PauseCover />}
        />
      </div>
      <div class="play-side">
        {status === 'solved' && <Outcome key={facts.id} facts={facts} game={game} />}
        <Controls onHint={askForHint} />
        {linkProblem.value && (
          <p class="notice error" role="alert">
            {text.badLink({ reason: linkProblem.value })}
          </p>
        )}
        {presses > 0 && status === 'playing' && (
          <HintPanel
            session={session.value}
            presses={presses}
            pieces={display.value === 'picture'}
            onClose={closeHints}
          />
        )}
        {status !== 'solved' && (
          <>
            <WorldBests size={game.start} />
            <p class="standing muted small">{text.standing[standing.value]}</p>
          </>
        )}
        <WayBack />
        <Setup size={game.start} />
        <PersonalBests size={game.start} />
      </div>
    </div>
  );
}
