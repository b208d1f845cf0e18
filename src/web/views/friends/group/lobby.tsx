import type { JSX } from 'preact';
import type { Race } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/race.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { EndButton } from '../race/ending.tsx';
import { Podium } from '../race/podium.tsx';
import { RunningTable } from '../race/running-table.tsx';
import { ResultNote } from '../race/status.tsx';
import { Track } from '../race/track.tsx';
import { Bar, isPupil } from './bar.tsx';
import { Crowd } from './crowd.tsx';
import { InviteCard } from './invite-card.tsx';
import { Starter } from './starter.tsx';

/** Before a race and after one. The way to the next stays in sight. */
export function Lobby({ live }: { live: LiveGroup }): JSX.Element {
  const { group } = live.snapshot.value!;
  const { you, members } = group;
  // One who has come back alone needs the invitation, and not the race that they left.
  const race = members.length === 1 && group.race?.closed ? null : group.race;
  return (
    <div class="group stack whole-screen">
      <Bar live={live} />
      <div class="lobby">
        <div class="stack">
          {race && <Podium key={race.id} group={group} race={race} you={you} />}
          {!race && <Crowd live={live} you={you} />}
        </div>
        <div class="stack lobby-side">
          {race && <RunningTable group={group} you={you} />}
          {race && <Crowd live={live} you={you} />}
          {!isPupil(group) && <InviteCard group={group} folded={race !== null && members.length > 1} />}
        </div>
        <Starter live={live} />
      </div>
    </div>
  );
}

/** A race for a teacher, and for whoever has stopped. */
export function Sidelines({ live, race }: { live: LiveGroup; race: Race }): JSX.Element {
  const { you } = live.snapshot.value!.group;
  return (
    <div class="group stack sidelines whole-screen">
      <Bar live={live} />
      <Track live={live} race={race} you={you} />
      <ResultNote race={race} />
      <p class="muted">{text.watching}</p>
      <EndButton live={live} race={race} />
    </div>
  );
}
