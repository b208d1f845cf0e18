import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Size } from '../../../puzzle/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/play.ts';
import { bringUpBoard, focusBoard } from '../../board/focus.ts';
import { bestsOf } from '../../current/bests.ts';
import { current } from '../../current/current.ts';
import { isRanked, isUnderWay } from '../../current/facts.ts';
import { watchGames } from '../../current/listeners.ts';
import { linkProblem } from '../../current/opening.ts';
import { LiveBoard } from '../../live/live-board.tsx';
import { PauseCover } from '../../live/pause.tsx';
import { display } from '../../pictures/display.ts';
import { PictureReference } from '../../pictures/picture-reference.tsx';
import { WorldBests } from '../../standings/world-bests.tsx';
import { Alert } from '../../ui/alert.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Controls } from './controls.tsx';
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
  if (isRanked(facts, game)) return facts.ticket?.daily ? 'daily' : 'ranked';
  if (game.hinted) return 'hinted';
  return facts.whyPractice ?? (facts.day ? 'day' : facts.kind === 'given' ? 'given' : 'no-server');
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

/** Between games: the bests to beat or, until there are any, what to do. */
const Welcome = ({ size }: { size: Size }): JSX.Element =>
  bestsOf(size) ? <PersonalBests size={size} /> : <p class="welcome">{text.standing.free}</p>;

/** Only what is derived from the game is watched, so that a move draws its tiles and the counters and nothing else. */
export function PlayView(): JSX.Element {
  const { facts } = current.value;
  const status = session.value.status.value;
  const game = session.value.game();
  const presses = hints.value?.id === facts.id ? hints.value.presses : 0;

  useLayoutEffect(watchGames, []);
  useLayoutEffect(() => {
    if (!isUnderWay(facts, game)) return;
    bringUpBoard();
    // The win must show even if the network has gone by then.
    Outcome.preload();
  }, [facts.id]);

  return (
    // The room that hints took is not given back at a win, when the board must keep still.
    <div class={`stage play${presses ? ' with-panel' : ''}`}>
      <h1 class="visually-hidden">{app.name}</h1>
      <div class="play-head">
        {facts.kind === 'free' ? <Welcome size={game.start} /> : <GameStats />}
        <PictureReference size={game.start} />
      </div>
      <div class="stage-board">
        <LiveBoard
          session={session}
          pictured
          resting={facts.kind === 'free'}
          cover={
            status === 'paused' && (
              <PauseCover session={session.value} note={isRanked(facts, game) ? text.pauseCounts : undefined} />
            )
          }
        />
      </div>
      <div class="play-side">
        {status === 'solved' && <Outcome key={facts.id} facts={facts} game={game} />}
        <Controls onHint={askForHint} />
        {linkProblem.value && <Alert>{text.badLink({ reason: linkProblem.value })}</Alert>}
        {presses > 0 && status === 'playing' && (
          <HintPanel
            session={session.value}
            presses={presses}
            pieces={display.value === 'picture'}
            onClose={closeHints}
          />
        )}
        {isUnderWay(facts, game) && <p class="standing muted small">{text.standing[standing.value]}</p>}
        <WayBack />
        <Setup size={game.start} />
        {!isUnderWay(facts, game) && <WorldBests size={game.start} />}
      </div>
    </div>
  );
}
