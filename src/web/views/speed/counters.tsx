import type { JSX } from 'preact';
import { formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/speed.ts';
import { Clock } from '../../ui/clock.tsx';
import { Stat } from '../../ui/stats.tsx';
import { BigClock } from './big-clock.tsx';
import { discipline } from './choice.ts';
import { formatPace, NONE } from './figures.ts';
import { run, runningTime, status } from './session.ts';

/** Before this, a running pace says more about the first move than about the player. */
const PACE_AFTER_MS = 300;

export function Counters(): JSX.Element {
  const current = run.value;
  const { moves, slides } = current?.counts.value ?? { moves: 0, slides: 0 };
  const running = status.value === 'running';
  const boards = current?.boards.length ?? discipline.value.boards;

  function pace(): string {
    const timeMs = runningTime();
    return running && timeMs < PACE_AFTER_MS ? NONE : formatPace({ timeMs, moves });
  }

  return (
    <div class="speed-counters">
      <dl class={`stats speed-clock ${status.value}`}>
        <Stat label={app.time}>{status.value === 'abandoned' ? text.dnf : <BigClock />}</Stat>
      </dl>
      <dl class="stats">
        <Stat label={app.moves}>{formatNumber(moves)}</Stat>
        <Stat label={app.slides}>{formatNumber(slides)}</Stat>
        <Stat label={text.pace}>
          <Clock read={pace} running={running} />
        </Stat>
        {boards > 1 && <Stat label={text.board}>{`${(current?.earlier.value.length ?? 0) + 1}/${boards}`}</Stat>}
      </dl>
    </div>
  );
}
