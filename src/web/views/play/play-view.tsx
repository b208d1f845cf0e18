import { signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Board } from '../../../puzzle/index.ts';
import type { Marks } from '../../board/board-view.tsx';
import { focusBoard } from '../../board/focus.ts';
import { PlayBoard } from '../../board/play-board.tsx';
import { linkProblem } from '../../current/opening.ts';
import { isRanked, isUnderWay, type Session } from '../../current/session.ts';
import { act, board, session, slideTiles, startBoard } from '../../current/store.ts';
import { messages } from '../../i18n/messages/index.ts';
import { display, skinFor } from '../../pictures/display.ts';
import { PictureReference } from '../../pictures/picture-reference.tsx';
import { WorldBests } from '../../standings/world-bests.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Controls, resume } from './controls.tsx';
import { GameStats } from './game-stats.tsx';
import { Outcome } from './outcome.tsx';
import { PersonalBests } from './personal-bests.tsx';
import { Setup } from './setup.tsx';
import './play.css';

const text = messages.play;
const HintPanel = lazy(() => import('../../hints/hint-panel.tsx'));

/** The game that hints are open for, and how often Hint has been pressed in it. */
const hints = signal<{ game: Board; presses: number } | undefined>(undefined);
const marks = signal<Marks | undefined>(undefined);

function askForHint(): void {
  const { game } = session.peek();
  if (game.status !== 'playing') return;
  if (!game.hinted) act({ type: 'hint' });
  const open = hints.peek();
  hints.value = { game: game.start, presses: open?.game === game.start ? open.presses + 1 : 1 };
}

function closeHints(): void {
  hints.value = undefined;
  focusBoard();
}

function standing(current: Session): keyof typeof text.standing {
  if (current.kind === 'free') return 'free';
  if (isRanked(current)) return current.ticket?.daily ? 'daily' : 'ranked';
  return current.kind === 'given' || current.game.hinted ? 'noRecord' : 'practice';
}

function GameBoard({ hinting }: { hinting: boolean }): JSX.Element {
  const { status, start } = session.value.game;
  return (
    <PlayBoard
      board={board}
      onSlide={slideTiles}
      locked={() => session.peek().game.status !== 'playing'}
      skin={skinFor(start)}
      marks={hinting ? marks.value : undefined}
      won={status === 'solved'}
      cover={
        status === 'paused' && (
          <>
            <h2>{text.paused}</h2>
            <button type="button" class="button large" onClick={resume}>
              {text.carryOn}
            </button>
          </>
        )
      }
    />
  );
}

export function PlayView(): JSX.Element {
  // Only what is derived here is watched, so that a move draws the board and the counters and nothing else.
  const status = useComputed(() => session.value.game.status).value;
  const current = useComputed(() => standing(session.value)).value;
  const size = startBoard.value;
  const presses = hints.value?.game === size && status === 'playing' ? hints.value.presses : 0;

  useLayoutEffect(() => {
    // With no ring, because the browser cannot know yet whether the player has a keyboard.
    if (isUnderWay(session.peek())) focusBoard({ focusVisible: false });
  }, []);

  return (
    <div class={`stage play${presses || status === 'solved' ? ' with-panel' : ''}`}>
      <h1 class="visually-hidden">{messages.app.name}</h1>
      <div class="play-head">
        <GameStats />
        <PictureReference size={size} />
      </div>
      <div class="stage-board">
        <GameBoard hinting={presses > 0} />
      </div>
      <div class="play-side">
        <Controls onHint={askForHint} />
        {linkProblem.value && (
          <p class="notice error" role="alert">
            {text.badLink} {linkProblem.value}
          </p>
        )}
        {presses > 0 && (
          <HintPanel
            board={board}
            presses={presses}
            pieces={display.value === 'picture'}
            marks={marks}
            onSlide={slideTiles}
            onClose={closeHints}
          />
        )}
        {status === 'solved' ? (
          <Outcome won={session.peek()} />
        ) : (
          <p class="standing muted small">{text.standing[current]}</p>
        )}
        <Setup size={size} />
        <PersonalBests size={size} />
        <WorldBests size={size} />
      </div>
    </div>
  );
}
