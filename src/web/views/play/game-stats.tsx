import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { formatTime, hasLimits, MAX_MOVES, MAX_TIME_MS } from '../../../scoring/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/app.ts';
import { current } from '../../current/current.ts';
import { settings } from '../../store/kept/settings.ts';
import { Clock } from '../../ui/clock.tsx';
import { Counter, Stat } from '../../ui/stats.tsx';

const capped = (value: number, limit: number): number =>
  hasLimits(current.peek().session.game().start) ? Math.min(value, limit) : value;

function Count({ of }: { of: 'moves' | 'slides' }): JSX.Element {
  const count = useComputed(() => {
    const { facts, session } = current.value;
    return formatNumber(facts.kind === 'free' ? 0 : capped(session.state.value[of], MAX_MOVES));
  });
  return <Counter label={text[of]} text={count} />;
}

export function GameStats(): JSX.Element {
  const { facts, session } = current.value;
  return (
    <dl class="stats game-stats">
      <Stat label={text.time}>
        <Clock
          slow
          read={() => formatTime(capped(session.elapsedMs(), MAX_TIME_MS))}
          running={facts.kind !== 'free' && session.status.value === 'playing'}
        />
      </Stat>
      <Count of="moves" />
      {settings.value.countsSlides && <Count of="slides" />}
    </dl>
  );
}
