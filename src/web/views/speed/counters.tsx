import type { JSX } from 'preact';
import { messages } from '../../i18n/messages/index.ts';
import { Clock } from '../../ui/clock.tsx';
import { Stat } from '../../ui/stats.tsx';
import { BigClock } from './big-clock.tsx';
import { discipline } from './choice.ts';
import { formatPace } from './figures.ts';
import { totalsOf } from './run.ts';
import { run, runningTime } from './session.ts';

const text = messages.speed;
const { number } = messages.app;
/** Before this, a running pace says more about the first move than about the player. */
const PACE_AFTER_MS = 300;

export function Counters(): JSX.Element {
  const current = run.value;
  const { moves, slides } = current ? totalsOf(current) : { moves: 0, slides: 0 };
  const running = current?.status === 'running';
  const boards = current?.boards.length ?? discipline.value.boards;

  function pace(): string {
    const timeMs = runningTime();
    return running && timeMs < PACE_AFTER_MS ? text.none : formatPace({ timeMs, moves });
  }

  return (
    <div class="speed-counters">
      <dl class={`stats speed-clock ${current?.status ?? 'idle'}`}>
        <Stat label={messages.app.time}>{current?.status === 'abandoned' ? text.dnf : <BigClock />}</Stat>
      </dl>
      <dl class="stats">
        <Stat label={messages.app.moves}>{number(moves)}</Stat>
        <Stat label={messages.app.slides}>{number(slides)}</Stat>
        <Stat label={text.pace}>
          <Clock read={pace} running={running} />
        </Stat>
        {boards > 1 && <Stat label={text.board}>{`${(current?.earlier.length ?? 0) + 1}/${boards}`}</Stat>}
      </dl>
    </div>
  );
}
