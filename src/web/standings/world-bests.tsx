import type { JSX } from 'preact';
import { formatSize, type Size } from '../../puzzle/index.ts';
import { formatTime, isRankedSize, MEASURES } from '../../scoring/index.ts';
import text from '../../words/compiled/ranked.ts';
import { ranked, scoresChanged } from '../net/ranking.ts';
import { hasServer } from '../net/server.ts';
import { hrefOf } from '../platform/router.ts';
import { Icon } from '../ui/icon.tsx';
import { Name } from '../ui/name.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { loadTops } from './tops.ts';
import './world-bests.css';

function Holders({ size }: { size: Size }): JSX.Element | null {
  const key = formatSize(size);
  const { data, error, stale } = useLoaded(key, () => loadTops(ranked.line(), `size=${key}`), scoresChanged.value);
  // A record that cannot be checked may have fallen.
  if (stale || error || !data?.time.total || !data.moves.total) return null;
  return (
    <a class="world-bests small" href={hrefOf('scores', { size: key })}>
      <span>
        <Icon icon="trophy" />
        <span>{text.holders({ ...size, world: data.time.total > 1 })}</span>
      </span>
      {MEASURES.map((by) => {
        const best = data[by].entries[0]!;
        return (
          <span key={by}>
            <b>{by === 'time' ? formatTime(best.timeMs, 2) : text.moves(best)}</b> <Name of={best} />
          </span>
        );
      })}
    </a>
  );
}

/** Who holds the records of a size, where there are any. */
export const WorldBests = ({ size }: { size: Size }): JSX.Element | null =>
  hasServer && isRankedSize(formatSize(size)) ? <Holders size={size} /> : null;
