import type { JSX } from 'preact';
import { scoreOf } from '../../../scoring/index.ts';
import text from '../../../words/compiled/speed.ts';
import { Icon } from '../../ui/icon.tsx';
import { choice } from './choice.ts';
import { formatPace, formatScore } from './figures.ts';
import { opened } from './history/solve-dialog.tsx';
import { ended, hasKeys, practising } from './session.ts';

/** The latest result, which opens its replay and review, or else a line on what is being played. */
export function LastSolve(): JSX.Element {
  const last = ended.value;
  if (!last) {
    const playing = practising.value ? 'practice' : choice.value.mode;
    return (
      <p class="speed-last muted small">{text.standing[playing === 'single' && !hasKeys() ? 'touch' : playing]}</p>
    );
  }
  const { solve, practice, best } = last;
  const title = practice ? text.lastPractice : text.lastSolve;
  return (
    <div class="speed-last">
      <button
        type="button"
        class="speed-result"
        aria-haspopup="dialog"
        onClick={() => (opened.value = { solve, title, practice })}
      >
        <span>{title}</span> <b>{formatScore(scoreOf(solve, 'time'), 'time')}</b>{' '}
        <span>
          {best ? (
            <span class="badge gold">
              <Icon icon="star" />
              {text.newBestBadge(best)}
            </span>
          ) : (
            !solve.dnf && text.brief({ ...solve, pace: formatPace(solve) })
          )}
        </span>
        <Icon icon="next" />
      </button>
    </div>
  );
}
