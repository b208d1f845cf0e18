import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../../game/index.ts';
import { isSolved, OPPOSITE } from '../../puzzle/index.ts';
import { formatTime } from '../../scoring/index.ts';
import { BoardView, type Marks } from '../board/board-view.tsx';
import { signalSlide } from '../board/move-feedback.ts';
import { useReadingKeys } from '../board/reading-keys.ts';
import { useShortcuts } from '../keys/shortcuts.ts';
import { messages } from '../messages/index.ts';
import { prefersStillness } from '../settings/appearance.ts';
import { Choice } from '../ui/choice.tsx';
import { Clock } from '../ui/clock.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Stat } from '../ui/stats.tsx';
import { createPlayback, type Playback } from './playback.ts';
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

  const toggle = (): void => (playback.playing.peek() ? playback.pause() : playback.play(speed.value));
  function step(by: 1 | -1): void {
    const at = playback.index.peek();
    const move = moves[by > 0 ? at : at - 1];
    if (move) signalSlide(playback.board.peek(), { direction: by > 0 ? move : OPPOSITE[move], count: 1 });
    playback.seek(at + by);
  }

  useShortcuts([
    { key: ' ', shown: messages.keys.space, label: text.playOrPause, run: toggle },
    { key: 'arrowleft', shown: '←', label: text.previous, repeats: true, run: () => step(-1) },
    { key: 'arrowright', shown: '→', label: text.next, repeats: true, run: () => step(1) },
    ...useReadingKeys(() => playback.board.peek()),
  ]);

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
      <div class="transport-buttons">
        <IconButton icon="first" label={text.first} disabled={index === 0} onClick={() => playback.seek(0)} />
        <IconButton icon="back" label={text.previous} disabled={index === 0} onClick={() => step(-1)} />
        <button type="button" class="button primary" aria-label={playing ? text.pause : text.play} onClick={toggle}>
          <Icon icon={playing ? 'pause' : 'play'} />
        </button>
        <IconButton icon="next" label={text.next} disabled={index === moves.length} onClick={() => step(1)} />
        <IconButton
          icon="last"
          label={text.last}
          disabled={index === moves.length}
          onClick={() => playback.seek(moves.length)}
        />
      </div>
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
      <div class="replay-board">
        <ReplayBoard playback={playback} marks={marks} />
      </div>
      <div class="stack">
        <Transport playback={playback} timed={timed} />
        {children}
      </div>
    </div>
  );
}
