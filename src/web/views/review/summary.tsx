import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Review } from '../../../coach/index.ts';
import { recordingParams } from '../../../game/link.ts';
import type { Board } from '../../../puzzle/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import common from '../../../words/compiled/playback.ts';
import text from '../../../words/compiled/review-view.ts';
import type { Task } from '../../engine/use-task.ts';
import { hrefOf } from '../../platform/router.ts';
import { Failed, Working } from '../../playback/task-notices.tsx';
import { showBoard, useFocusCatcher } from '../../playback/walkthrough.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import { Stat } from '../../ui/stats.tsx';
import type { Trace } from './trace.ts';
import type { ReviewState } from './use-review.ts';

interface SummaryProps {
  readonly trace: Trace;
  readonly task: Task<ReviewState>;
}

function verdictOf({ moves, solved }: Trace, review: Review | undefined): string | undefined {
  if (!solved) return text.unfinished;
  if (!review?.best) return undefined;
  const { fewest, best, atLeast } = review;
  const played = moves.length;
  if (fewest === undefined) return text.comparison({ played, best: best.length, atLeast });
  return played === fewest ? text.perfectGame : text.verdict({ played, fewest });
}

/** How far the work has come, and then its result in a sentence. */
function Status({ trace, task }: SummaryProps): JSX.Element {
  const { review, tables } = task.state.value;
  const status = task.status.value;
  const verdict = verdictOf(trace, review);
  useEffect(() => {
    if (status === 'done' && verdict) announce(verdict);
  }, [status, verdict]);
  if (status === 'failed') return <Failed onRetry={task.start} />;
  if (status !== 'working') return <p class="review-verdict">{verdict ?? text.notProven}</p>;
  const total = trace.moves.length;
  const done = total - (review?.unproven.length ?? total);
  const judging = trace.large
    ? { label: text.searching }
    : { label: text.judging({ done, total }), done: done / (total || 1) };
  return (
    <Working {...(tables === undefined ? judging : { label: common.work.tables, done: tables })}>
      <Button look="small" onClick={task.stop}>
        {text.stop}
      </Button>
    </Working>
  );
}

export function Summary({ trace, task }: SummaryProps): JSX.Element {
  const { review } = task.state.value;
  const proven = review ? review.fewest !== undefined : !trace.large;
  const count = review?.mistakes.length ?? 0;
  const isWhole = review?.unproven.length === 0;
  return (
    <>
      <h1>{app.views.review}</h1>
      <dl class="stats review-stats">
        <Stat label={text.played}>{formatNumber(trace.moves.length)}</Stat>
        <Stat label={proven ? text.fewest : text.bestFound}>
          {review?.best ? formatNumber(review.best.length) : '?'}
        </Stat>
        <Stat label={text.ledAway}>{review ? (isWhole ? formatNumber(count) : text.orMore({ count })) : '?'}</Stat>
      </dl>
      <div ref={useFocusCatcher(task.status.value)} class="review-status" tabIndex={-1}>
        <Status trace={trace} task={task} />
      </div>
    </>
  );
}

/** What is left unproven, with ways to search on and to see the best solution. */
export function Limits({
  start,
  trace,
  task,
  pictured,
}: SummaryProps & { start: Board; pictured: boolean }): JSX.Element {
  const { review } = task.state.value;
  const total = trace.moves.length;
  const count = review?.unproven.length ?? total;
  const isResting = ['done', 'stopped'].includes(task.status.value);
  const { best, corner, fewest } = review ?? {};
  const look = pictured ? 'picture' : undefined;
  return (
    <>
      {isResting && count > 0 && (
        <p class="muted small">
          {trace.large ? text.tooLarge({ done: total - count, total }) : text.unproven({ count })}
        </p>
      )}
      {corner && <p class="muted small">{text.inCorner({ ...corner.size, count: corner.judged.length })}</p>}
      {isResting && (count > 0 || corner || fewest === undefined) && (
        <Button
          look="small"
          onClick={() => {
            task.start();
            showBoard();
          }}
        >
          {common.work.longer}
        </Button>
      )}
      {best && best.length > 0 && (
        <Button look="small" icon="play" href={hrefOf('replay', { ...recordingParams({ start, moves: best }), look })}>
          {text.watch({ proven: fewest !== undefined })}
        </Button>
      )}
    </>
  );
}
