import type { JSX } from 'preact';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/more.ts';
import { hasServer } from '../../net/ranking.ts';
import { hrefOf } from '../../platform/router.ts';
import { Icon } from '../../ui/icon.tsx';
import './more.css';

const PLACES = [
  { view: 'daily', icon: 'calendar', colour: 'coral', online: true },
  { view: 'scores', icon: 'trophy', colour: 'sun', online: true },
  { view: 'speed', icon: 'bolt', colour: 'teal', online: false },
  { view: 'solve', icon: 'wand', colour: 'sky', online: false },
] as const;

/** The views that are there for those who look for them. */
export default function MoreView(): JSX.Element {
  return (
    <div class="places">
      <h1>{app.views.more}</h1>
      {PLACES.filter(({ online }) => hasServer || !online).map(({ view, icon, colour }) => (
        <a key={view} class="card" href={hrefOf(view)}>
          <span class="emblem" style={`--tile:var(--${colour})`}>
            <Icon icon={icon} />
          </span>
          <h2>{app.views[view]}</h2>
          <p class="muted">{text[view]}</p>
        </a>
      ))}
    </div>
  );
}
