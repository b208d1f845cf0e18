import type { JSX } from 'preact';
import text from '../../../words/compiled/learn.ts';
import { TILE_COLOURS } from '../../board/colours.ts';
import { Icon } from '../../ui/icon.tsx';
import './mascot.css';

/** A tile with a face: the coach. */
export function Mascot({ happy }: { happy?: boolean }): JSX.Element {
  const fill = TILE_COLOURS[1];
  return (
    <svg class={happy ? 'mascot happy' : 'mascot'} viewBox="0 0 48 50" aria-hidden="true">
      <rect x="2" y="6" width="44" height="42" rx="12" style={`fill:color-mix(in oklab, ${fill} 70%, #4a1f45)`} />
      <rect x="2" y="2" width="44" height="42" rx="12" fill={fill} />
      <path class="cheeks" d="M10.5 27h1M36.5 27h1" />
      {happy ? (
        <path class="line" d="M12.5 20q3.5-6 7 0M28.5 20q3.5-6 7 0" />
      ) : (
        <path class="eyes" d="M16 17.5v2M32 17.5v2" />
      )}
      <path class={happy ? 'line open' : 'line'} d={happy ? 'M17.5 27h13a6.5 7 0 0 1-13 0z' : 'M18 28q6 6 12 0'} />
    </svg>
  );
}

export function StarRow({ stars }: { stars: number }): JSX.Element {
  return (
    <span class="star-row" role="img" aria-label={text.stars({ stars, most: 3 })}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= stars ? 'earned' : undefined}>
          <Icon icon="star" />
        </span>
      ))}
    </span>
  );
}
