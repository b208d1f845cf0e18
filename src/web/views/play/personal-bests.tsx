import type { JSX } from 'preact';
import type { Size } from '../../../puzzle/index.ts';
import { formatTime } from '../../../scoring/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/play.ts';
import { bestsOf } from '../../current/bests.ts';
import { settings } from '../../store/kept/settings.ts';
import { Stat } from '../../ui/stats.tsx';

export function PersonalBests({ size }: { size: Size }): JSX.Element | null {
  const bests = bestsOf(size);
  if (!bests) return null;
  return (
    <section class="bests" aria-label={text.yourBest(size)}>
      <dl class="stats">
        {settings.value.showsClock && <Stat label={app.bestTime}>{formatTime(bests.time.timeMs, 2)}</Stat>}
        <Stat label={app.fewestMoves}>{formatNumber(bests.moves.moves)}</Stat>
      </dl>
    </section>
  );
}
