import type { JSX } from 'preact';
import type { Race } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/race.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { Countdown } from './countdown.tsx';
import { Lanes } from './lanes.tsx';
import { boardLabel } from './news.ts';
import './race.css';

/** A race for those who watch it: the countdown, then everyone's lane. */
export function Track({ live, race, you }: { live: LiveGroup; race: Race; you?: string }): JSX.Element {
  if (race.board === null) {
    return (
      <div class="track-start">
        <Countdown key={race.id} live={live} race={race} />
      </div>
    );
  }
  return (
    <section class="card stack track">
      <div class="row apart">
        <h2>{text.number(race)}</h2>
        <RaceTerms race={race} />
      </div>
      <Lanes live={live} you={you} />
    </section>
  );
}

export function RaceTerms({ race }: { race: Race }): JSX.Element {
  return (
    <p class="terms">
      <span class="badge">{boardLabel(race)}</span> <span class="badge">{text.by[race.by]}</span>
    </p>
  );
}
