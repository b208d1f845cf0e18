import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { formatTime, hasLimits, MAX_MOVES, MAX_TIME_MS } from '../../../scoring/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/app.ts';
import { current } from '../../current/current.ts';
import { GameClock } from '../../live/game-clock.tsx';
import { settings } from '../../store/kept/settings.ts';
import { Counter } from '../../ui/stats.tsx';

const capped = (value: number, limit: number): number =>
  hasLimits(current.peek().session.game().start) ? Math.min(value, limit) : value;

function Count({ of }: { of: 'moves' | 'slides' }): JSX.Element {
  const count = useComputed(() => formatNumber(capped(current.value.session.state.value[of], MAX_MOVES)));
  return <Counter label={text[of]} text={count} />;
}

export function GameStats(): JSX.Element {
  const { session } = current.value;
  const status = session.status.value;
  return (
    <dl class="stats game-stats">
      <GameClock
        read={() => formatTime(capped(session.elapsedMs(), MAX_TIME_MS), status === 'solved' ? 2 : 0)}
        running={status === 'playing'}
      />
      <Count of="moves" />
      {settings.value.countsSlides && <Count of="slides" />}
    </dl>
  );
}
