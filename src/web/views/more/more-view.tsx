import type { JSX } from 'preact';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/more.ts';
import { hasServer } from '../../net/server.ts';
import { hrefOf } from '../../platform/router.ts';
import { BOLT, WAND } from '../../ui/more-icons.ts';
import { Way } from '../../ui/way.tsx';
import './more.css';

const FRIENDS = { path: 'M9 4a4 4 0 1 0 .01 0M2 21c0-8 14-8 14 0M16 4.5c4 1 4 6 0 7M19 16c2 1 3 2.5 3 5' };

const PLACES = [
  { view: 'friends', icon: FRIENDS, colour: 'coral', online: false },
  { view: 'scores', icon: 'trophy', colour: 'sun', online: true },
  { view: 'speed', icon: BOLT, colour: 'teal', online: false },
  { view: 'solve', icon: WAND, colour: 'sky', online: false },
] as const;

/** The views that are there for those who look for them. */
export default function MoreView(): JSX.Element {
  return (
    <div class="places">
      <h1>{app.views.more}</h1>
      {PLACES.filter(({ online }) => hasServer || !online).map(({ view, icon, colour }) => (
        <Way key={view} href={hrefOf(view)} icon={icon} colour={colour} title={app.views[view]} note={text[view]} />
      ))}
    </div>
  );
}
