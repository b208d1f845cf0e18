import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SentPuzzle } from '../../../game/sent/puzzle.ts';
import { formatTime } from '../../../scoring/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import outcome from '../../../words/compiled/outcome.ts';
import play from '../../../words/compiled/play.ts';
import { celebrate } from '../../board/celebrate.ts';
import { bringUpBoard, focusBoard } from '../../board/focus.ts';
import { GameClock } from '../../live/game-clock.tsx';
import { LiveBoard } from '../../live/live-board.tsx';
import { PauseCover, pause, resume } from '../../live/pause.tsx';
import type { LiveSession } from '../../live/session.ts';
import FinishedPicture from '../../pictures/finished-picture.tsx';
import { hrefOf } from '../../platform/router.ts';
import { spokenTime } from '../../platform/spoken-time.ts';
import { announce } from '../../ui/announcer.tsx';
import { IconButton } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { Counter } from '../../ui/stats.tsx';
import { PictureNotice, titleOf } from './parts.tsx';
import type { ReceivedPicture } from './sent-picture.ts';

const HintPanel = lazy(() => import('../../hints/panel.tsx'));

interface PlayingProps {
  readonly session: ReadonlySignal<LiveSession>;
  readonly puzzle: SentPuzzle;
  readonly picture: ReceivedPicture;
  /** What follows the win, under a board that keeps its place. */
  readonly children: ComponentChildren;
}

export function Playing({ session, puzzle, picture, children }: PlayingProps): JSX.Element {
  const live = session.value;
  const status = live.status.value;
  const paused = status === 'paused';
  const moves = useComputed(() => formatNumber(session.value.state.value.moves));
  const canUndo = useComputed(() => Boolean(session.value.state.value.undoable)).value && !paused;
  const presses = useSignal(0);
  // After a reload the clock runs on, so the tiles show numbers until the picture has come again.
  const skin = picture.cut.value && picture.skin;

  const undo = (): unknown => session.peek().act({ type: 'undo' });

  const togglePause = (): void => (session.peek().game().status === 'paused' ? resume : pause)(session.peek());

  function askForHint(): void {
    const game = session.peek().game();
    if (game.status !== 'playing') return;
    if (!game.hinted) session.peek().act({ type: 'hint' });
    presses.value++;
  }

  function closeHints(): void {
    presses.value = 0;
    focusBoard();
  }

  function cheer(): void {
    celebrate();
    announce(play.won({ moves: live.game().moves, time: spokenTime(live.elapsedMs()) }));
    if (!puzzle.to) announce(puzzle.greeting);
  }

  useLayoutEffect(bringUpBoard, []);
  useLayoutEffect(() => live.listen(({ type }) => type === 'won' && cheer()), [live]);
  useShortcuts([
    { key: 'u', label: app.undo, repeats: true, run: undo },
    { key: 'p', label: play.keys.pause, run: togglePause },
    { key: 'h', label: play.hint, run: askForHint },
  ]);

  return (
    // Room for the greeting is kept from the start, so that the board need not move at the win.
    <div class={`stage playing whole-screen${puzzle.greeting ? ' with-greeting' : ''}`}>
      <h1 class="visually-hidden">{titleOf(puzzle)}</h1>
      <div class="sent-bar">
        <IconButton href={hrefOf('play')} icon="back" label={app.backToGame} />
        {status === 'solved' ? (
          <h2>{outcome.solved}</h2>
        ) : (
          <dl class="stats">
            <GameClock read={() => formatTime(live.elapsedMs())} running={status === 'playing'} />
            <Counter label={app.moves} text={moves} />
          </dl>
        )}
        {picture.skin && status !== 'solved' && <FinishedPicture size={puzzle.start} given={picture} />}
      </div>
      <div class="stage-board">
        <LiveBoard
          session={session}
          skin={skin}
          cover={paused && <PauseCover session={live} />}
          resting={status === 'solved'}
        />
      </div>
      <div class="sent-side">
        {status !== 'solved' && (
          <div class="sent-buttons">
            <IconButton captioned icon="undo" label={app.undo} disabled={!canUndo} onClick={undo} />
            <IconButton
              captioned
              icon={paused ? 'play' : 'pause'}
              label={paused ? play.resume : play.pause}
              onClick={togglePause}
            />
            <IconButton captioned icon="hint" label={play.hint} disabled={paused} onClick={askForHint} />
          </div>
        )}
        {presses.value > 0 && status === 'playing' && (
          <HintPanel
            session={live}
            presses={presses.value}
            pieces={Boolean(skin) && !puzzle.picture?.numbered}
            onClose={closeHints}
          />
        )}
        {children}
        <PictureNotice picture={picture} />
      </div>
    </div>
  );
}
