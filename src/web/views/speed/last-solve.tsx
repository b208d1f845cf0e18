import type { JSX } from 'preact';
import { metricOf } from '../../../scoring/discipline.ts';
import { scoreOf } from '../../../scoring/index.ts';
import text from '../../../words/compiled/speed.ts';
import { Icon } from '../../ui/icon.tsx';
import { SplitsBar } from './coach/splits-table.tsx';
import { Verdict } from './coach/verdict.tsx';
import { formatPace, formatScore, phaseName } from './figures.ts';
import { phaseOf } from './history/solve.ts';
import { opened } from './history/solve-dialog.tsx';
import { ended, hasKeys, played, practising, status } from './session.ts';

function standing(): string {
  const { mode } = played.value;
  if (practising.value) return text.standing.practice;
  return text.standing[mode === 'single' && !hasKeys() ? 'touch' : mode];
}

/** The latest result, which opens its splits, replay and review, or else a line on what is being played. */
export function LastSolve(): JSX.Element {
  const last = ended.value;
  const phase = phaseOf(played.value);
  if (!last)
    return (
      <p class="speed-last muted small">
        {phase && `${phaseName(phase)} · `}
        {standing()}
      </p>
    );
  const { solve, practice, best } = last;
  const title = practice ? text.lastPractice : text.lastSolve;
  const metric = metricOf(solve);
  const by = metric ?? 'time';
  return (
    <div class={`speed-last ${status.value}`}>
      <button
        type="button"
        class="speed-result"
        aria-haspopup="dialog"
        onClick={() => (opened.value = { solve, title, practice })}
      >
        <span>{title}</span> <b>{formatScore(scoreOf(solve, by), by)}</b>{' '}
        <span class="speed-brief">
          {best ? (
            <span class="badge gold">
              <Icon icon="star" />
              {text.newBestBadge(best)}
            </span>
          ) : (
            !solve.dnf && !metric && text.brief({ ...solve, pace: formatPace(solve) })
          )}
          <Icon icon="next" />
        </span>
        {!solve.dnf && metric && <Verdict solve={solve} metric={metric} />}
        {!solve.dnf && solve.mode === 'single' && <SplitsBar game={solve.games[0]!} />}
      </button>
    </div>
  );
}
