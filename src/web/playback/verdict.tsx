import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { verdictOn, type Yardstick } from '../../coach/review/verdict.ts';
import type { Recording } from '../../game/index.ts';
import { type Board, formatBoard } from '../../puzzle/index.ts';
import { canSolveOptimally } from '../../solver/index.ts';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/verdict.ts';
import { coachMovesInWorker, solveInWorker } from '../engine/index.ts';
import { useTask } from '../engine/use-task.ts';
import { Button } from '../ui/button.tsx';
import { recordingHref } from './recording-links.tsx';
import './verdict.css';

interface ComparisonProps {
  readonly start: Board;
  readonly moves: number;
  readonly reviewHref?: string;
}

/** How a win compares. It shows the count at once, and the solver's answer fills room that was kept for it. */
export function Comparison({ start, moves, reviewHref }: ComparisonProps): JSX.Element {
  const yardstick = useTask<Yardstick>(
    {},
    async (signal, update) => {
      if (canSolveOptimally(start)) update({ fewest: (await solveInWorker(start, { signal })).moves.length });
      else update({ coach: await coachMovesInWorker(start, { signal }) });
    },
    formatBoard(start),
  ).state.value;
  return (
    <div class="verdict">
      <p aria-live="polite">{verdictOn(moves, yardstick)}</p>
      {reviewHref && (
        <Button look="plain" href={reviewHref}>
          {moves === yardstick.fewest ? app.views.review : text.worst}
        </Button>
      )}
    </div>
  );
}

/** The comparison, with the way to where most was lost. */
export function Verdict({ recording, pictured }: { recording: Recording; pictured?: boolean }): JSX.Element {
  const href = useMemo(() => recordingHref('review', recording, pictured, { show: 'worst' }), [recording, pictured]);
  return <Comparison start={recording.start} moves={recording.moves.length} reviewHref={href} />;
}
