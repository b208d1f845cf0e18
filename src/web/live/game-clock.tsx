import type { JSX } from 'preact';
import text from '../../words/compiled/app.ts';
import { settings } from '../store/kept/settings.ts';
import { Clock } from '../ui/clock.tsx';
import { Stat } from '../ui/stats.tsx';

/** A game's time among its stats, unless the player would rather not see it. */
export function GameClock({ read, running }: { read: () => string; running: boolean }): JSX.Element | null {
  if (!settings.value.showsClock) return null;
  return (
    <Stat label={text.time}>
      <Clock slow read={read} running={running} />
    </Stat>
  );
}
