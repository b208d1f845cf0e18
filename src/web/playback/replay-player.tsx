import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../../game/index.ts';
import { isSolved } from '../../puzzle/index.ts';
import { formatTime } from '../../scoring/index.ts';
import { BoardView, type Marks } from '../board/board-view.tsx';
import { messages } from '../i18n/messages/index.ts';
import { prefersStillness } from '../profile/appearance.ts';
import { Choice } from '../ui/choice.tsx';
import { Clock } from '../ui/clock.tsx';
import { Stat } from '../ui/stats.tsx';
import { createPlayback, type Playback } from './playback.ts';
import { TransportButtons } from './transport-buttons.tsx';
import './replay.css';

const text = messages.replay;
const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** A playback that lasts while the recording, which must be a stable object, stays the same. */
export function usePlayback(recording: Recording, { autoplay = false } = {}): Playback {
  const playback = useMemo(() => createPlayback(recording), [recording]);
  useEffect(() => {
    if (autoplay && !prefersStillness()) playback.play(1);
    return playback.pause;
  }, [playback, autoplay]);
  return playback;
}

function Transport({ playback, timed }: { playback: Playback; timed: boolean }): JSX.Element {
  const speed = useSignal(1);
  const { moves } = playback.recording;
  const index = playback.index.value;
  const playing = playback.playing.value;

  return (
    <div class="card transport">
      <dl class="stats">
        {timed && (
          <Stat label={messages.app.time}>
            <Clock read={() => formatTime(playback.timeMs(), 2)} running={playing} />
          </Stat>
        )}
        <Stat label={text.move}>{text.moveOf(index, moves.length)}</Stat>
      </dl>
      <input
        type="range"
        aria-label={text.position}
        min={0}
        max={moves.length}
        value={index}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <TransportButtons playback={playback} speed={speed.value} />
      <Choice
        label={text.speed}
        hideLabel
        options={SPEEDS}
        name={text.speedName}
        value={speed.value}
        onChange={(chosen) => {
          speed.value = chosen;
          if (playing) playback.play(chosen);
        }}
      />
    </div>
  );
}

interface ReplayPlayerProps {
  readonly playback: Playback;
  /** False where the times are only a pace, and no clock should show. */
  readonly timed?: boolean;
  /** What to mark on the board after this many moves. */
  readonly marks?: (index: number) => Marks | undefined;
  /** Above the controls: the view's title and summary. */
  readonly heading: ComponentChildren;
  /** Below the controls. */
  readonly children?: ComponentChildren;
}

function ReplayBoard({ playback, marks }: Pick<ReplayPlayerProps, 'playback' | 'marks'>): JSX.Element {
  const [board, index] = [playback.board.value, playback.index.value];
  return <BoardView board={board} marks={marks?.(index)} won={index > 0 && isSolved(board)} />;
}

/** A whole view: a board with play, step and scrub controls. */
export function ReplayPlayer({ playback, timed = true, marks, heading, children }: ReplayPlayerProps): JSX.Element {
  return (
    <div class="stage replay">
      <div>{heading}</div>
      <div class="stage-board">
        <ReplayBoard playback={playback} marks={marks} />
      </div>
      <div class="stack">
        <Transport playback={playback} timed={timed} />
        {children}
      </div>
    </div>
  );
}
