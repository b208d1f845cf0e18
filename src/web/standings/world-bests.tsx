import type { JSX } from 'preact';
import { formatSize, type Size } from '../../puzzle/index.ts';
import { formatTime, isRankedSize, MEASURES, type RankedSize } from '../../scoring/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { connect } from '../net/player.ts';
import { useRemote } from '../net/remote.ts';
import { hrefOf } from '../platform/router.ts';
import { Stat } from '../ui/stats.tsx';
import './world-bests.css';

function Holders({ board, size }: { board: Size; size: RankedSize }): JSX.Element | null {
  const { data, stale } = useRemote(size, () =>
    Promise.all(MEASURES.map(async (by) => (await connect().leaderboard({ size, by, limit: 1 })).entries[0])),
  );
  if (!data || stale) return null;
  const [time, moves] = data;
  return (
    <section class="card bests">
      <h2>{messages.online.worldBest(board)}</h2>
      {time && moves ? (
        <div>
          <dl class="stats">
            <Stat label={messages.play.bestTime}>{formatTime(time.timeMs, 2)}</Stat>
            <Stat label={messages.play.fewestMoves}>{messages.app.number(moves.moves)}</Stat>
          </dl>
          <p class="world-holders small">
            {[time, moves].map((entry, index) => (
              <a key={MEASURES[index]} href={hrefOf('attempt', { id: entry.attemptId })} dir="auto">
                {entry.name}
              </a>
            ))}
          </p>
        </div>
      ) : (
        <p class="muted small">{messages.online.noWorldBest}</p>
      )}
    </section>
  );
}

export function WorldBests({ size: board }: { size: Size }): JSX.Element | null {
  const size = formatSize(board);
  return isRankedSize(size) ? <Holders board={board} size={size} /> : null;
}
