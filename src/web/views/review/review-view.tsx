import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Recording } from '../../../game/index.ts';
import { readRecording } from '../../../game/link.ts';
import { RecordingActions } from '../../current/recording-actions.tsx';
import { messages } from '../../i18n/messages/index.ts';
import { hrefOf, type Params } from '../../platform/router.ts';
import { usePlayback } from '../../playback/playback.ts';
import { showBoard, Walkthrough } from '../../playback/walkthrough.tsx';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { DistanceChart } from './distance-chart.tsx';
import { Mistakes } from './mistakes.tsx';
import { Moment, MomentBoard } from './moment.tsx';
import { Pauses, Splits } from './pace.tsx';
import { Summary, Verdict } from './summary.tsx';
import { traceOf } from './trace.ts';
import { useReview } from './use-review.ts';
import './review.css';

function GameReview({ recording, timed, href }: { recording: Recording; timed: boolean; href: string }): JSX.Element {
  const playback = usePlayback(recording);
  const trace = useMemo(() => traceOf(recording), [recording]);
  const task = useReview(recording);
  const { review } = task.state.value;
  const shared = { playback, trace, review, working: task.status.value === 'working' };
  const goTo = (index: number): void => {
    playback.seek(index);
    showBoard();
  };
  return (
    <>
      <Walkthrough
        name="review"
        heading={<Summary trace={trace} review={review} />}
        board={<MomentBoard {...shared} />}
      >
        <Moment {...shared} />
        <DistanceChart {...shared} />
        <Verdict recording={recording} trace={trace} task={task} />
      </Walkthrough>
      <div class="review-details">
        <Mistakes trace={trace} review={review} goTo={goTo} />
        <div class="stack">
          {timed && <Pauses times={recording.times} goTo={goTo} />}
          <Splits recording={recording} timed={timed} goTo={goTo} />
          <RecordingActions recording={recording} href={href} />
        </div>
      </div>
    </>
  );
}

export default function ReviewView({ params }: { params: Params }): JSX.Element {
  const reading = useMemo(() => readRecording(params), [params]);
  if ('problem' in reading) return <ProblemPage title={messages.replay.cannotOpen} problem={reading.problem} />;
  const href = hrefOf('review', params);
  return <GameReview key={href} {...reading} href={href} />;
}
