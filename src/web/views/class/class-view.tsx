import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import app from '../../../words/compiled/app.ts';
import { CardDoor } from '../../classroom/door/card-door.tsx';
import { Door } from '../../classroom/door/door.tsx';
import { classWithCode, pupilsOfClass } from '../../classroom/door/roll.ts';
import { NoClass } from '../../classroom/no-class.tsx';
import { TaskList } from '../../classroom/task-list.tsx';
import { groups } from '../../net/groups.ts';
import { hasServer } from '../../net/server.ts';
import { navigate, type Params, route } from '../../platform/router.ts';
import { browserStorage } from '../../platform/storage.ts';
import { NOBODY } from '../../profile/profile.ts';
import { pupilsIn, pupilsOfSlot } from '../../profile/pupils.ts';
import { ServerPage } from '../../standings/server-page.tsx';
import { pageSlot } from '../../store/define.ts';
import { chosenSlot } from '../../store/slots.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import './class.css';

const StartClass = lazy(() => import('../../classroom/teacher/start-class.tsx'));
const TeacherPage = lazy(() => import('../../classroom/teacher/teacher-page.tsx'));

/** For a player with no seat here: the teacher, or a pupil who has yet to enter their pictures on this device. */
function Visitor({ id, params }: { id: string; params: Params }): JSX.Element | null {
  const { data, error } = useLoaded(id, () => groups.get(id));
  if (data && data.you === data.host) return <TeacherPage group={data} params={params} />;
  if (data || (error && pupilsOfClass(id).length > 0)) return <Door id={id} />;
  return error ? <NoClass error={error} /> : null;
}

/** All that a locked page shows, whatever its address: the pupil's own pad, or a class list. */
function LockedDoor({ params }: { params: Params }): JSX.Element | null {
  const own = pupilsOfSlot(browserStorage, chosenSlot(browserStorage));
  const id = pupilsOfClass(params.id)[0]?.classId ?? own[0]?.classId;
  const likely = params.show === 'list' ? undefined : own.find(({ classId }) => classId === id)?.member;
  // A class's link leads by way of Friends, which a locked page does not show.
  const { code, key } = route.value.params;
  const followLink = async (): Promise<void> => {
    if (code && (await groups.peek(code)).kind === 'class') navigate('class', { code, key }, { replace: true });
  };
  useLayoutEffect(() => void followLink().catch(() => {}), [code]);
  return id ? <Door key={`${id} ${likely}`} id={id} likely={likely} /> : null;
}

/** `new` starts a class, a `code` or a `card` leads into one, and `id` opens one. `show=list` asks for its class list. */
export default function ClassView({ params }: { params: Params }): JSX.Element {
  if (params.card) return <CardDoor key={params.card} card={params.card} classKey={params.key} />;
  if (params.code)
    return <Door key={params.code} classKey={params.key} code={params.code} id={classWithCode(params.code)} />;
  if (pageSlot() === NOBODY) return <LockedDoor params={params} />;
  if (!hasServer) return <ServerPage title={app.views.class}>{null}</ServerPage>;
  const own = pupilsOfSlot(browserStorage, pageSlot());
  const id = params.id ?? (own[0] ?? pupilsIn(browserStorage)[0])?.classId;
  const pupil = own.find(({ classId }) => classId === id);
  if (params.new || !id) return <StartClass />;
  if (params.show === 'list') return <Door key={`${id} list`} id={id} />;
  if (!pupil) return <Visitor key={id} id={id} params={params} />;
  return pupil.signedOut ? <Door key={id} id={id} likely={pupil.member} /> : <TaskList key={id} pupil={pupil} />;
}
