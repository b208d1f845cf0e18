import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Group } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/friends.ts';
import refusals from '../../../../words/compiled/refusals.ts';
import { type LiveGroup, useLiveGroup } from '../../../net/live-group.ts';
import { Connecting, Stop } from '../pieces.tsx';
import { screenOf } from '../race/racers.ts';
import { justSolved, ownStateIn } from '../race/run.ts';
import { Stage } from '../race/stage.tsx';
import { isPupil } from './bar.tsx';
import { Lobby, Sidelines } from './lobby.tsx';
import { Projector } from './projector.tsx';
import { useNews } from './use-news.ts';
import './group.css';

const teaches = ({ kind, host, you }: Group): boolean => kind === 'class' && host === you;

function Screens({ live, projected }: { live: LiveGroup; projected: boolean }): JSX.Element {
  const { group } = live.snapshot.value!;
  const { race } = group;
  const watching = projected || teaches(group);
  const own = useComputed(() => ownStateIn(live.snapshot.value!.group.race?.id)).value;
  const screen = race && !watching && justSolved.value === race.id ? 'board' : screenOf(group, watching, own);
  useNews(live, screen, watching);

  // A pupil is not given the code, so they have no big screen.
  if (projected && !isPupil(group)) return <Projector live={live} racing={screen === 'track'} />;
  if (screen === 'board') return <Stage key={race!.id} live={live} race={race!} />;
  return screen === 'track' ? <Sidelines live={live} race={race!} /> : <Lobby live={live} />;
}

/** One group, live: its lobby, its race and its podium follow each other here. */
export function GroupPage({ id, projected }: { id: string; projected: boolean }): JSX.Element {
  const isTeacher = useSignal(false);
  const live = useLiveGroup(id, projected || isTeacher.value, (message) => {
    if (message.type === 'group') isTeacher.value = teaches(message.group);
  });
  const wasIn = live.snapshot.value !== undefined;
  const farewell = live.farewell.value;

  if (farewell === 'deleted') return <Stop says={text.deleted} />;
  if (farewell) return <Stop says={wasIn ? text.removed : refusals['unknown-group']} />;
  return wasIn ? <Screens live={live} projected={projected} /> : <Connecting lost={live.lost.value} />;
}
