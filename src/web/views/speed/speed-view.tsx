import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import app from '../../../words/compiled/app.ts';
import { focusBoard } from '../../board/focus.ts';
import { sayProgress } from '../../board/move-feedback.ts';
import { LiveBoard } from '../../live/live-board.tsx';
import type { Params } from '../../platform/router.ts';
import { zoom } from '../../store/kept/speed.ts';
import { AveragesTable } from './averages-table.tsx';
import { Controls, Options } from './controls.tsx';
import { Counters } from './counters.tsx';
import { OpenedAverage } from './history/average-dialog.tsx';
import { HistoryPanel } from './history/history-panel.tsx';
import { watchJournal } from './history/journal.ts';
import { OpenedSolve } from './history/solve-dialog.tsx';
import { watchHistory } from './history/store.ts';
import { useSpeedKeys } from './keys.ts';
import { LastSolve } from './last-solve.tsx';
import { ModeChoice } from './modes.tsx';
import { leave, played, run, runningTime, session, status, watchAttempts } from './session.ts';
import './speed.css';

function SpeedBoard(): JSX.Element {
  return (
    <LiveBoard
      session={session}
      resting={status.value === 'idle'}
      concealed={played.value.mode === 'blindfold' && status.value === 'running'}
      progressKey={{ run: () => sayProgress(run.peek()?.counts.peek().moves ?? 0, runningTime()) }}
    />
  );
}

function watchLeaving(): () => void {
  addEventListener('pagehide', leave);
  return () => {
    removeEventListener('pagehide', leave);
    leave();
  };
}

/** Each part watches only what it shows, so that a move draws the board and the counters and nothing else. */
export default function SpeedView(_props: { params: Params }): JSX.Element {
  useSpeedKeys();
  useLayoutEffect(watchHistory, []);
  useLayoutEffect(watchJournal, []);
  useLayoutEffect(watchLeaving, []);
  useLayoutEffect(watchAttempts, []);
  useLayoutEffect(() => focusBoard({ focusVisible: false }), []);
  return (
    <>
      <div class="stage speed">
        <h1 class="visually-hidden">{app.views.speed}</h1>
        <Counters />
        <div class="speed-board stage-board" style={`--zoom:${zoom.value / 100}`}>
          <SpeedBoard />
        </div>
        <div class="speed-side">
          <Controls />
          <LastSolve />
          <ModeChoice />
          <AveragesTable />
          <Options />
        </div>
      </div>
      <HistoryPanel />
      <OpenedAverage />
      <OpenedSolve />
    </>
  );
}
