import type { JSX } from 'preact';
import { formatTime, hasLimits, MAX_MOVES, MAX_TIME_MS } from '../../../scoring/index.ts';
import { playingTime, session } from '../../current/store.ts';
import { messages } from '../../i18n/messages/index.ts';
import { Clock } from '../../ui/clock.tsx';
import { Stat } from '../../ui/stats.tsx';

const text = messages.app;

export function GameStats(): JSX.Element {
  const { kind, game } = session.value;
  const capped = (value: number, limit: number): number => (hasLimits(game.board) ? Math.min(value, limit) : value);
  return (
    <dl class="stats game-stats">
      <Stat label={text.time}>
        <Clock
          slow
          read={() => formatTime(capped(playingTime(), MAX_TIME_MS))}
          running={kind !== 'free' && game.status === 'playing'}
        />
      </Stat>
      <Stat label={text.moves}>{text.number(capped(game.moves, MAX_MOVES))}</Stat>
      <Stat label={text.slides}>{text.number(capped(game.slides, MAX_MOVES))}</Stat>
    </dl>
  );
}
