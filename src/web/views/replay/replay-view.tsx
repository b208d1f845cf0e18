import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Recording } from '../../../game/index.ts';
import { readRecording } from '../../../game/link.ts';
import { countSlides } from '../../../puzzle/index.ts';
import { RecordingActions } from '../../current/recording-actions.tsx';
import { messages } from '../../i18n/messages/index.ts';
import { hrefOf, type Params } from '../../platform/router.ts';
import { ReplayPlayer, usePlayback } from '../../playback/replay-player.tsx';
import { Icon } from '../../ui/icon.tsx';
import { ProblemPage } from '../../ui/problem-page.tsx';

const { views } = messages.app;

function LinkedReplay({
  recording,
  timed,
  params,
}: {
  recording: Recording;
  timed: boolean;
  params: Params;
}): JSX.Element {
  const playback = usePlayback(recording, { autoplay: true });
  const heading = (
    <>
      <h1>{views.replay}</h1>
      <p class="muted">
        {messages.replay.summary(recording.start, recording.moves.length, countSlides(recording.moves))}
      </p>
    </>
  );
  return (
    <ReplayPlayer playback={playback} timed={timed} heading={heading}>
      <RecordingActions recording={recording} href={hrefOf('replay', params)} />
      <a class="button" href={hrefOf('review', params)}>
        <Icon icon="chart" />
        {views.review}
      </a>
    </ReplayPlayer>
  );
}

export default function ReplayView({ params }: { params: Params }): JSX.Element {
  const reading = useMemo(() => readRecording(params), [params]);
  if ('problem' in reading) return <ProblemPage title={messages.replay.cannotOpen} problem={reading.problem} />;
  return <LinkedReplay {...reading} params={params} />;
}
