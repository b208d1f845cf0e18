import type { ComponentChildren, JSX } from 'preact';
import type { Recording } from '../../../game/index.ts';
import { countSlides } from '../../../puzzle/index.ts';
import { formatTime } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/replay.ts';
import { RecordingActions } from '../../current/recording-actions.tsx';
import type { Playback } from '../../playback/playback.ts';
import { PlaybackBoard } from '../../playback/playback-board.tsx';
import { Transport } from '../../playback/transport.tsx';
import { usePlaceInAddress } from '../../playback/use-place.ts';
import { Walkthrough } from '../../playback/walkthrough.tsx';
import { Button } from '../../ui/button.tsx';
import { Clock } from '../../ui/clock.tsx';
import { CHART } from '../../ui/more-icons.ts';
import { Stat } from '../../ui/stats.tsx';
import './replay.css';

function Counters({ playback, timed }: { playback: Playback; timed: boolean }): JSX.Element {
  return (
    <dl class="stats">
      {timed && (
        <Stat label={app.time}>
          <Clock read={() => formatTime(playback.timeMs(), 2)} running={playback.playing.value} />
        </Stat>
      )}
      <Stat label={text.move}>
        {text.moveOf({ index: playback.index.value, total: playback.recording.moves.length })}
      </Stat>
    </dl>
  );
}

interface ReplayPlayerProps {
  readonly recording: Recording;
  /** False where the times are only a pace, and no clock should show. */
  readonly timed: boolean;
  readonly pictured?: boolean;
  readonly title: ComponentChildren;
  readonly picker?: ComponentChildren;
  readonly shareHref: string;
  readonly reviewHref: string;
  /** Below the controls. */
  readonly children?: ComponentChildren;
}

export function ReplayPlayer(props: ReplayPlayerProps): JSX.Element {
  const { recording } = props;
  const { start, moves } = recording;
  const playback = usePlaceInAddress(recording, { autoplay: true });
  const heading = (
    <>
      <div class="replay-title">
        <h1>{props.title}</h1>
        <p class="muted">{text.summary({ ...start, moves: moves.length, slides: countSlides(moves) })}</p>
      </div>
      {props.picker}
    </>
  );
  return (
    <Walkthrough
      name="replay"
      heading={heading}
      board={<PlaybackBoard playback={playback} pictured={props.pictured} />}
    >
      <div class="card walkthrough-controls">
        <Counters playback={playback} timed={props.timed} />
        <Transport playback={playback} />
      </div>
      {props.children}
      <Button icon={CHART} href={props.reviewHref}>
        {app.views.review}
      </Button>
      <RecordingActions recording={recording} href={props.shareHref} />
    </Walkthrough>
  );
}
