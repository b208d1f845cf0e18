import type { JSX } from 'preact';
import { groupsOn } from '../../../api/friends/index.ts';
import app from '../../../words/compiled/app.ts';
import { isPresent } from '../../net/class-presence.ts';
import { ownSeat } from '../../net/class-progress.ts';
import { visitorLine } from '../../net/groups.ts';
import { hasServer } from '../../net/server.ts';
import { openSlot } from '../../platform/local.ts';
import type { Params } from '../../platform/router.ts';
import { allSeats } from '../../profile/seats.ts';
import { ServerPage } from '../../standings/server-page.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Door } from './door/door.tsx';
import { NoClass } from './no-class.tsx';
import { TaskList } from './task-list.tsx';
import '../../net/class-watch.ts';
import './class.css';

const StartClass = lazy(() => import('./teacher/start-class.tsx'));
const TeacherPage = lazy(() => import('./teacher/teacher-page.tsx'));

/** For a player with no seat here: the teacher, or a pupil who has yet to give their pictures on this device. */
function Visitor({ id }: { id: string }): JSX.Element | null {
  const { data, error } = useLoaded(id, () => groupsOn(visitorLine).get(id));
  if (data) return data.you === data.host ? <TeacherPage group={data} /> : <Door code={data.code} />;
  if (!error) return null;
  const known = allSeats().find(({ classId }) => classId === id);
  return known ? <Door code={known.code} /> : <NoClass error={error} />;
}

/** `new` starts a class, `code` leads into one, and `id` opens one. `show` is the class `list`, or the `own` password. */
export default function ClassView({ params }: { params: Params }): JSX.Element {
  const all = allSeats();
  const id = params.id ?? (all.find(({ slot }) => slot === openSlot) ?? all[0])?.classId;
  const own = ownSeat(id);
  const known = own ?? all.find(({ classId }) => classId === id);
  if (!hasServer) return <ServerPage title={app.views.class}>{null}</ServerPage>;
  if (params.code) return <Door key={params.code} code={params.code} />;
  if (params.new || !id) return <StartClass />;
  if (known && params.show === 'list') return <Door key={`${id} list`} code={known.code} />;
  if (!own) return <Visitor key={id} id={id} />;
  if (isPresent.value && !own.signedOut) return <TaskList key={id} seat={own} />;
  // With one pupil on the device, it is most likely the same one again.
  const isLikely = params.show === 'own' || all.every(({ slot }) => slot === openSlot);
  return <Door key={id} code={own.code} likely={isLikely ? own.member : undefined} />;
}
