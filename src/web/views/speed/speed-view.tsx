import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Slide } from '../../../puzzle/index.ts';
import { focusBoard } from '../../board/focus.ts';
import { PlayBoard } from '../../board/play-board.tsx';
import { messages } from '../../i18n/messages/index.ts';
import type { Params } from '../../platform/router.ts';
import { settings } from '../../profile/settings.ts';
import { AveragesTable } from './averages-table.tsx';
import { choice } from './choice.ts';
import { Controls, ModeChoice } from './controls.tsx';
import { Counters } from './counters.tsx';
import { HistoryPanel } from './history/history-panel.tsx';
import { watchJournal } from './history/journal.ts';
import { OpenedSolve } from './history/solve-dialog.tsx';
import { watchHistory } from './history/store.ts';
import { useSpeedKeys } from './keys.ts';
import { LastSolve } from './last-solve.tsx';
import { abandon, board, slideTiles, status } from './session.ts';
import { zoom } from './zoom.ts';
import './speed.css';

function onSlide(slide: Slide): void {
  // Wherever the focus was left, Space must scramble once a solve has begun.
  if (status.peek() === 'ready') focusBoard();
  slideTiles(slide);
}

/** A key on the unscrambled board is told what to do. A hand still moving after the end, or a passing mouse, is not. */
const isLocked = (): boolean =>
  status.peek() === 'idle' ? settings.value.hover : status.peek() === 'solved' || status.peek() === 'abandoned';

function SpeedBoard(): JSX.Element {
  return (
    <PlayBoard
      board={board}
      onSlide={onSlide}
      locked={isLocked}
      refuse={() => (status.peek() === 'idle' ? messages.speed.scrambleFirst : undefined)}
      concealed={choice.value.mode === 'blindfold' && status.value === 'running'}
      won={status.value === 'solved'}
    />
  );
}

/** Leaving the view or the page abandons a solve. */
function watchLeaving(): () => void {
  addEventListener('pagehide', abandon);
  return () => {
    removeEventListener('pagehide', abandon);
    abandon();
  };
}

/** Each part watches only what it shows, so that a move draws the board and the counters and nothing else. */
export default function SpeedView(_props: { params: Params }): JSX.Element {
  useSpeedKeys();
  useLayoutEffect(watchHistory, []);
  useLayoutEffect(watchJournal, []);
  useLayoutEffect(watchLeaving, []);
  useLayoutEffect(() => focusBoard({ focusVisible: false }), []);
  return (
    <>
      <div class="stage speed">
        <h1 class="visually-hidden">{messages.app.views.speed}</h1>
        <Counters />
        <div class="speed-board stage-board" style={`--zoom:${zoom.value / 100}`}>
          <SpeedBoard />
        </div>
        <div class="speed-side">
          <Controls />
          <LastSolve />
          <ModeChoice />
          <AveragesTable />
        </div>
      </div>
      <HistoryPanel />
      <OpenedSolve />
    </>
  );
}
