import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { formatTime } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/send-view.ts';
import type { Skin } from '../../board/board-view.tsx';
import { createPlayback, type Playback, usePlayback } from '../../playback/playback.ts';
import { PlaybackBoard } from '../../playback/playback-board.tsx';
import { Transport } from '../../playback/transport.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Clock } from '../../ui/clock.tsx';
import { Title } from '../../ui/title.tsx';
import type { Rival } from './results.tsx';
import './replays.css';

/** Keeps one playback at the other's time, until the returned function is called. */
function follow(leader: Playback, follower: Playback): () => void {
  let frame = 0;
  function catchUp(): void {
    cancelAnimationFrame(frame);
    const atStart = leader.index.peek() === 0 && leader.timeMs() === 0;
    follower.seek(atStart ? 0 : follower.recording.times.findLastIndex((time) => time <= leader.timeMs()) + 1);
    if (leader.playing.peek()) frame = requestAnimationFrame(catchUp);
  }
  const stops = [leader.index.subscribe(catchUp), leader.playing.subscribe(catchUp)];
  return () => {
    for (const stop of stops) stop();
    cancelAnimationFrame(frame);
  };
}

function Progress({ playback }: { playback: Playback }): JSX.Element {
  const { moves, times } = playback.recording;
  const index = playback.index.value;
  return (
    <p class="small">
      {text.progress({ index, total: moves.length })}
      <span class={index === moves.length ? 'badge gold' : 'badge to-come'}>{formatTime(times.at(-1)!, 2)}</span>
    </p>
  );
}

function SharedClock({ playback }: { playback: Playback }): JSX.Element {
  const { index, playing, recording } = playback;
  const stoppedAt = recording.times[index.value - 1] ?? 0;
  return <Clock read={() => formatTime(Math.max(stoppedAt, playback.timeMs()), 1)} running={playing.value} />;
}

interface ReplaysProps {
  readonly rivals: readonly Rival[];
  readonly skin: Skin | undefined;
  readonly backHref: string;
}

/** The games side by side, on one clock. The controls and keys work the longer one, and the other keeps time with it. */
export function Replays({ rivals, skin, backHref }: ReplaysProps): JSX.Element {
  const shown = rivals.filter(({ result }) => result.recording);
  const [longer, shorter] = shown.map(({ result }) => result).sort((a, b) => b.timeMs - a.timeMs);
  const leader = usePlayback(longer!.recording!, { autoplay: true });
  const follower = useMemo(() => shorter && createPlayback(shorter.recording!), [shorter]);
  useLayoutEffect(() => follower && follow(leader, follower), [leader, follower]);
  return (
    <div class="replays whole-screen">
      <div class="sent-bar">
        <IconButton href={backHref} icon="back" label={text.back} />
        <Title>{app.views.replay}</Title>
        <SharedClock playback={leader} />
      </div>
      <div class="replay-boards">
        {shown.map(({ label, result }, index) => {
          const playback = result === longer ? leader : follower!;
          return (
            <section key={index}>
              <h2>{label}</h2>
              <PlaybackBoard playback={playback} skin={skin} keyless={playback !== leader} />
              <Progress playback={playback} />
            </section>
          );
        })}
      </div>
      <div class="card">
        <Transport playback={leader} />
      </div>
    </div>
  );
}
