import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Review } from '../../../coach/index.ts';
import type { Recording } from '../../../game/index.ts';
import { recordingParams } from '../../../game/link.ts';
import type { Task } from '../../engine/use-task.ts';
import { messages } from '../../i18n/messages/index.ts';
import { hrefOf } from '../../platform/router.ts';
import { Failed, Working } from '../../playback/task-notices.tsx';
import { useFocusCatcher } from '../../playback/walkthrough.tsx';
import { announce } from '../../ui/announcer.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Stat } from '../../ui/stats.tsx';
import type { Trace } from './trace.ts';
import type { ReviewState } from './use-review.ts';

const { review: text, work } = messages.analysis;
const { number } = messages.app;

export function Summary({ trace, review }: { trace: Trace; review: Review | undefined }): JSX.Element {
  const best = review?.best?.length;
  const proven = review ? review.fewest !== undefined : trace.judged;
  const ledAway = review && (review.unproven.length > 0 ? text.orMore : number)(review.mistakes.length);
  return (
    <>
      <h1>{messages.app.views.review}</h1>
      <dl class="stats review-stats">
        <Stat label={text.played}>{number(trace.moves.length)}</Stat>
        <Stat label={proven ? text.fewest : text.bestFound}>{best === undefined ? text.unknown : number(best)}</Stat>
        {trace.judged && <Stat label={text.ledAway}>{ledAway ?? text.unknown}</Stat>}
      </dl>
    </>
  );
}

function verdictOf({ moves, solved }: Trace, review: Review | undefined): string | undefined {
  if (!solved) return text.unfinished;
  if (!review?.best) return undefined;
  const { fewest, best, atLeast } = review;
  return fewest === undefined
    ? text.comparison(moves.length, best.length, atLeast)
    : text.verdict(moves.length, fewest);
}

function Progress({ trace, task }: { trace: Trace; task: Task<ReviewState> }): JSX.Element | null {
  const { review, tables } = task.state.value;
  const total = trace.moves.length;
  const open = review?.unproven.length ?? total;
  if (task.status.value === 'failed') return <Failed onRetry={task.start} />;
  if (task.status.value === 'working') {
    const judging = trace.judged
      ? { label: text.judging(total - open, total), done: 1 - open / (total || 1) }
      : undefined;
    const shown = tables === undefined ? (judging ?? { label: text.searching }) : { label: work.tables, done: tables };
    return (
      <Working {...shown}>
        <button type="button" class="button small" onClick={task.stop}>
          {work.stop}
        </button>
      </Working>
    );
  }
  if (review?.fewest !== undefined && (open === 0 || !trace.judged)) return null;
  return (
    <>
      <p class="muted small">{trace.judged ? text.unproven(open) : text.tooLarge}</p>
      <button type="button" class="button small" onClick={task.start}>
        {work.longer}
      </button>
    </>
  );
}

interface VerdictProps {
  readonly recording: Recording;
  readonly trace: Trace;
  readonly task: Task<ReviewState>;
}

/** The result in a sentence, how far the work has come, and a way to the best solution. */
export function Verdict({ recording: { start }, trace, task }: VerdictProps): JSX.Element {
  const { review } = task.state.value;
  const verdict = verdictOf(trace, review);
  const done = task.status.value === 'done';
  const card = useFocusCatcher(task.status.value);
  useEffect(() => {
    if (done && verdict) announce(verdict);
  }, [done, verdict]);
  return (
    <div ref={card} class="card review-card" tabIndex={-1}>
      {verdict && <p class="review-verdict">{verdict}</p>}
      <Progress trace={trace} task={task} />
      {review?.best && review.best.length > 0 && (
        <a class="button small" href={hrefOf('replay', recordingParams({ start, moves: review.best }))}>
          <Icon icon="play" />
          {text.watch(review.fewest !== undefined)}
        </a>
      )}
    </div>
  );
}
