import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Race, RaceResult } from '../../../../api/friends/index.ts';
import { formatTime } from '../../../../scoring/index.ts';
import friends from '../../../../words/compiled/friends.ts';
import text from '../../../../words/compiled/race.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { Name } from '../../../ui/name.tsx';
import { useInterval } from '../../../ui/timers.ts';
import { Avatar, peopleOf } from '../pieces.tsx';
import { leadersOf, type Racer, racersOf } from './racers.ts';
import './lanes.css';

/** However many are racing, the lanes are drawn no more often than this. CSS glides between. */
const DRAW_MS = 500;
/** Lanes that changed hands at every overtaking would flicker beside the board. */
const CHOOSE_MS = 3000;
const LANES_IN_A_COLUMN = 16;

function usePaced<T>(source: ReadonlySignal<T>, ms: number): T {
  const paced = useSignal(source.peek());
  useInterval(() => (paced.value = source.peek()), ms);
  return paced.value;
}

export const scoreOf = (by: Race['by'], result: RaceResult): string =>
  by === 'moves' ? text.moves(result) : formatTime(result.timeMs, 2);

function Standing({ racer, race }: { racer: Racer; race: Race }): JSX.Element {
  const { result, state } = racer;
  if (result) {
    return (
      <span class="lane-note">
        <b class="badge gold">{text.place(result)}</b> {scoreOf(race.by, result)}
      </span>
    );
  }
  if (state !== 'racing') return <span class="lane-note">{state === 'away' ? friends.away : text.stopped}</span>;
  return (
    <span class="lane-note">
      <span class="visually-hidden">{text.share({ share: racer.done })} </span>
      {race.by === 'moves' && text.moves(racer)}
    </span>
  );
}

interface LanesProps {
  readonly live: LiveGroup;
  /** Beside a board there is room for a few, of whom one is the player. */
  readonly most?: number;
  readonly you?: string | undefined;
}

/** How far everyone is. Nothing else on the page reads their progress, so nothing else is drawn for it. */
export function Lanes({ live, most = Number.POSITIVE_INFINITY, you = '' }: LanesProps): JSX.Element {
  const snapshot = live.snapshot.value!;
  const race = snapshot.group.race!;
  const all = racersOf(snapshot, race, usePaced(live.progress, DRAW_MS));
  const leaders = leadersOf(racersOf(snapshot, race, usePaced(live.progress, CHOOSE_MS)), you, most);
  const shown = all.filter(({ member }) => all.length <= most || leaders.includes(member));
  const people = peopleOf(snapshot.group.members);
  const columns = Math.min(3, Math.ceil(shown.length / LANES_IN_A_COLUMN));
  if (shown.length === 0) return <p class="muted lanes-rest">{text.nobodyRacing}</p>;
  return (
    <div class="lanes" style={`--columns:${columns};--rows:${Math.ceil(shown.length / columns)}`}>
      <ul aria-label={text.racers}>
        {shown.map((racer) => {
          const person = people.find(({ id }) => id === racer.member)!;
          return (
            <li key={person.id} class={`lane ${racer.state}`} style={`--tile:${person.colour}`}>
              <span class="lane-name">{person.id === you ? <b>{friends.you}</b> : <Name of={person} />} </span>
              <Standing racer={racer} race={race} />
              <span class="lane-track">
                <span class="runner" style={`--done:${racer.done}`}>
                  <Avatar of={person} />
                </span>
              </span>
            </li>
          );
        })}
      </ul>
      {all.length > shown.length && (
        <p class="muted small lanes-rest">{text.others({ count: all.length - shown.length })}</p>
      )}
    </div>
  );
}
