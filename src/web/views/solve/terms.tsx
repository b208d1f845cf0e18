import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  describeFault,
  formatSize,
  GOAL_NAMES,
  goalBoard,
  isGoalName,
  type Size,
  sameSize,
} from '../../../puzzle/index.ts';
import type { Metric } from '../../../solver/index.ts';
import app from '../../../words/compiled/app.ts';
import words from '../../../words/compiled/solve-view.ts';
import { BoardEntry } from '../../board/board-entry.tsx';
import { BoardView } from '../../board/board-view.tsx';
import { Choice } from '../../ui/choice.tsx';
import { goalKind, type Terms } from './question.ts';

const GOALS = [...GOAL_NAMES, 'own'] as const;
const METRICS: readonly Metric[] = ['moves', 'slides'];

interface TermsPanelProps {
  readonly size: Size;
  readonly terms: Terms;
  readonly onChange: (change: Partial<Terms>) => void;
}

/** One line that names the goal. It opens for those who want another, or the fewest slides. */
export function TermsPanel({ size, terms: { goal, metric, way }, onChange }: TermsPanelProps): JSX.Element {
  const text = words.terms;
  const open = useSignal(false);
  const writing = useSignal(false);
  const chosen = writing.value || !isGoalName(goal) ? 'own' : goal;
  const end = goalBoard(size, goal);
  return (
    <details class="more" onToggle={(event) => (open.value = event.currentTarget.open)}>
      <summary>{text.summary({ goal: goalKind(goal), slides: metric === 'slides' && way === 'shortest' })}</summary>
      {open.value && (
        <div class="stack">
          <div class="solve-goal">
            <Choice<(typeof GOALS)[number]>
              label={text.goal}
              hideLabel
              options={GOALS}
              name={(option) => text.goals[option === 'own' ? option : goalKind(option)]}
              value={chosen}
              onChange={(option) => {
                writing.value = option === 'own';
                if (option !== 'own') onChange({ goal: option });
              }}
            />
            <BoardView board={end} goal={end} decorative />
          </div>
          {chosen === 'own' && (
            <BoardEntry
              size={size}
              label={text.paste}
              action={text.use}
              refuse={(board) =>
                sameSize(board, size)
                  ? undefined
                  : describeFault({ code: 'goal-size', goal: formatSize(board), board: formatSize(size) })
              }
              onBoard={(board) => {
                writing.value = false;
                onChange({ goal: board });
              }}
            />
          )}
          {way === 'shortest' && (
            <>
              <Choice
                label={text.metric}
                options={METRICS}
                name={(option) => app[option]}
                value={metric}
                onChange={(option) => onChange({ metric: option })}
              />
              <p class="muted small">{text.metricNote}</p>
            </>
          )}
        </div>
      )}
    </details>
  );
}
