import type { JSX } from 'preact';
import type { Size } from '../../../puzzle/index.ts';
import { formatTime } from '../../../scoring/index.ts';
import { bestsOf } from '../../current/bests.ts';
import { messages } from '../../i18n/messages/index.ts';
import { Stat } from '../../ui/stats.tsx';

const text = messages.play;

export function PersonalBests({ size }: { size: Size }): JSX.Element {
  const bests = bestsOf(size);
  return (
    <section class="card bests">
      <h2>{text.yourBest(size)}</h2>
      {bests ? (
        <dl class="stats">
          <Stat label={text.bestTime}>{formatTime(bests.time.timeMs, 2)}</Stat>
          <Stat label={text.fewestMoves}>{messages.app.number(bests.moves.moves)}</Stat>
        </dl>
      ) : (
        <p class="muted small">{text.noBest}</p>
      )}
    </section>
  );
}
