import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Recording } from '../../../game/index.ts';
import { evenTimes } from '../../../game/link.ts';
import { RecordingActions } from '../../current/recording-actions.tsx';
import { display } from '../../pictures/display.ts';
import { hrefOf, type Params } from '../../platform/router.ts';
import { guideMarks } from '../../playback/guide.ts';
import { Linked } from '../../playback/linked.tsx';
import type { LinkedGame } from '../../playback/linked-game.ts';
import { type Playback, usePlayback } from '../../playback/playback.ts';
import { PlaybackBoard } from '../../playback/playback-board.tsx';
import { usePlaceInAddress } from '../../playback/use-place.ts';
import { showBoard, useFocusCatcher, Walkthrough } from '../../playback/walkthrough.tsx';
import { DistanceChart } from './distance-chart.tsx';
import { Mistakes } from './mistakes.tsx';
import { BetterWay, Moment, type MomentProps, momentMarks } from './moment.tsx';
import { Pauses, Splits } from './pace.tsx';
import { Limits, Summary } from './summary.tsx';
import { traceOf } from './trace.ts';
import { useReview } from './use-review.ts';
import { useWorstMoment } from './worst-moment.ts';
import './review.css';

const BETTER_MOVE_MS = 700;

function ReviewBoard({
  aside,
  pictured,
  ...moment
}: MomentProps & { aside?: Playback; pictured: boolean }): JSX.Element {
  const marks = aside ? guideMarks(aside) : momentMarks(moment);
  return <PlaybackBoard playback={aside ?? moment.playback} pictured={pictured} marks={marks} />;
}

function GameReview({ recording, timed, pictured, shared, picker }: LinkedGame): JSX.Element {
  const playback = usePlaceInAddress(recording);
  const numbered = !pictured || display.value !== 'picture';
  const trace = useMemo(() => traceOf(recording, numbered), [recording, numbered]);
  const task = useReview(recording);
  const { review } = task.state.value;
  const moment = { playback, trace, review };
  useWorstMoment(playback, trace, task);

  const [better, setBetter] = useState<{ game: Recording; way: Recording }>();
  const way = better?.game === recording ? better.way : undefined;
  const aside = usePlayback(way ?? recording, { autoplay: Boolean(way) });
  const controls = useFocusCatcher(way);
  function seek(index: number): void {
    setBetter(undefined);
    playback.seek(index);
  }
  function goTo(index: number): void {
    seek(index);
    showBoard();
  }

  const heading = (
    <>
      <Summary trace={trace} task={task} />
      {picker}
    </>
  );
  const board = <ReviewBoard {...moment} aside={way && aside} pictured={pictured} />;
  return (
    <>
      <Walkthrough name="review" heading={heading} board={board}>
        <div ref={controls} class="card walkthrough-controls" tabIndex={-1}>
          {way ? (
            <BetterWay playback={aside} trace={trace} onBack={() => setBetter(undefined)} />
          ) : (
            <Moment
              {...moment}
              working={task.status.value === 'working'}
              onBetter={({ way: moves }) => {
                playback.pause();
                const times = evenTimes(moves.length, BETTER_MOVE_MS);
                setBetter({ game: recording, way: { start: playback.board.peek(), moves, times } });
              }}
            />
          )}
        </div>
        <DistanceChart {...moment} onChoose={seek} />
        <Limits start={recording.start} trace={trace} task={task} pictured={pictured} />
      </Walkthrough>
      <div class="review-details">
        <div class="stack">
          {timed && <Pauses times={recording.times} goTo={goTo} />}
          <Splits recording={recording} timed={timed} numbered={numbered} goTo={goTo} />
          <RecordingActions recording={recording} href={hrefOf('review', shared)} />
        </div>
        {/* Last, because it comes late and grows, and must move nothing that a finger is aiming at. */}
        <Mistakes trace={trace} review={review} goTo={goTo} />
      </div>
    </>
  );
}

export default function ReviewView({ params }: { params: Params }): JSX.Element {
  return <Linked params={params} View={GameReview} />;
}
