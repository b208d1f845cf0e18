import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Replay } from '../../../api/index.ts';
import { recordingParams } from '../../../game/link.ts';
import { parseBoard, parseMoves } from '../../../puzzle/index.ts';
import { RecordingActions } from '../../current/recording-actions.tsx';
import { messages } from '../../i18n/messages/index.ts';
import { asVisitor } from '../../net/player.ts';
import { useRemote } from '../../net/remote.ts';
import { hrefOf, type Params } from '../../platform/router.ts';
import { ReplayPlayer, usePlayback } from '../../playback/replay-player.tsx';
import { Icon } from '../../ui/icon.tsx';
import { ProblemPage } from '../../ui/problem-page.tsx';
import '../../standings/online.css';

const text = messages.online;

function RankedReplay({ replay }: { replay: Replay }): JSX.Element {
  const recording = useMemo(
    () => ({ start: parseBoard(replay.board), moves: parseMoves(replay.moves), times: replay.times }),
    [replay.id],
  );
  const playback = usePlayback(recording, { autoplay: true });
  const params = useMemo(() => recordingParams(recording), [recording]);
  const heading = (
    <>
      <h1 class="attempt-name">
        <bdi>{replay.name ?? text.attempt.unnamed}</bdi>
      </h1>
      <p class="muted">{messages.replay.summary(recording.start, recording.moves.length, replay.slides)}</p>
    </>
  );
  // Others cannot open an unlisted player's result, so its link carries the game itself.
  const href = replay.name === null ? hrefOf('replay', params) : hrefOf('attempt', { id: replay.id });
  return (
    <ReplayPlayer playback={playback} heading={heading}>
      <p class="muted small">{text.attempt.detail(replay.timeMs, text.scores.date(replay.finishedAt))}</p>
      <RecordingActions recording={recording} href={href} />
      <a class="button" href={hrefOf('review', params)}>
        <Icon icon="chart" />
        {messages.app.views.review}
      </a>
    </ReplayPlayer>
  );
}

export default function AttemptView({ params: { id = '' } }: { params: Params }): JSX.Element {
  const { data, failure, stale } = useRemote(id, () => asVisitor((client) => client.replay(id)));
  if (stale) return <h1 class="online-empty muted">{text.loading}</h1>;
  if (data) return <RankedReplay replay={data} />;
  return <ProblemPage title={messages.replay.cannotOpen} problem={text.failure(failure!)} />;
}
