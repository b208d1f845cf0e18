import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { metricOf } from '../../../scoring/discipline.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/speed.ts';
import { announce } from '../../ui/announcer.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Clock } from '../../ui/clock.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { Counter, Stat } from '../../ui/stats.tsx';
import { BigClock } from './big-clock.tsx';
import { Ghost } from './coach/ghost.tsx';
import { formatPace, NONE } from './figures.ts';
import { played, run, runningTime, session, status } from './session.ts';

/** Before this, a running pace says more about the first move than about the player. */
const PACE_AFTER_MS = 300;

const countOf = (metric: 'moves' | 'slides'): number => run.value?.counts.value[metric] ?? 0;
const COUNTS = {
  moves: computed(() => formatNumber(countOf('moves'))),
  slides: computed(() => formatNumber(countOf('slides'))),
};

function Timed(): JSX.Element {
  const running = status.value === 'running';
  const { boards } = played.value;

  function pace(): string {
    const timeMs = runningTime();
    return running && timeMs < PACE_AFTER_MS ? NONE : formatPace({ timeMs, moves: countOf('moves') });
  }

  return (
    <>
      <dl class={`stats speed-clock ${status.value}`}>
        <Stat label={app.time}>{status.value === 'abandoned' ? text.dnf : <BigClock />}</Stat>
      </dl>
      <dl class="stats">
        <Counter label={app.moves} text={COUNTS.moves} />
        <Counter label={app.slides} text={COUNTS.slides} />
        <Stat label={text.pace}>
          <Clock read={pace} running={running} />
        </Stat>
        {boards > 1 && <Stat label={text.board}>{`${(run.value?.earlier.value.length ?? 0) + 1}/${boards}`}</Stat>}
      </dl>
    </>
  );
}

function undo(): void {
  if (!session.peek().act({ type: 'undo' })) announce(text.nothingToUndo);
}

function Untimed({ metric }: { metric: 'moves' | 'slides' }): JSX.Element {
  useShortcuts([{ key: 'u', label: app.undo, repeats: true, run: undo }]);
  return (
    <div class="speed-untimed">
      <dl class={`stats ${status.value}`}>
        <Stat label={app[metric]}>{status.value === 'abandoned' ? text.dnf : COUNTS[metric].value}</Stat>
      </dl>
      <IconButton captioned icon="undo" label={app.undo} disabled={status.value !== 'running'} onClick={undo} />
    </div>
  );
}

export function Counters(): JSX.Element {
  const metric = metricOf(played.value);
  return (
    <div class="speed-counters">
      {metric ? <Untimed metric={metric} /> : <Timed />}
      <Ghost />
    </div>
  );
}
