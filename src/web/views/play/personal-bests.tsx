import type { JSX } from 'preact';
import type { Size } from '../../../puzzle/index.ts';
import { formatTime } from '../../../scoring/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/play.ts';
import { bestsOf } from '../../current/bests.ts';
import { Stat } from '../../ui/stats.tsx';

export function PersonalBests({ size }: { size: Size }): JSX.Element {
  const bests = bestsOf(size);
  return (
    <section class="card bests">
      <h2>{text.yourBest(size)}</h2>
      {bests ? (
        <dl class="stats">
          <Stat label={app.bestTime}>{formatTime(bests.time.timeMs, 2)}</Stat>
          <Stat label={app.fewestMoves}>{formatNumber(bests.moves.moves)}</Stat>
        </dl>
      ) : (
        <p class="muted small">{text.noBest}</p>
      )}
    </section>
  );
}
