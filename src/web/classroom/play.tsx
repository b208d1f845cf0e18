import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Task, taskKey } from '../../api/friends/index.ts';
import text from '../../words/compiled/class-play.ts';
import { hrefOf, navigate, route } from '../platform/router.ts';
import { browserStorage } from '../platform/storage.ts';
import { type LocalPupil, pupilsOfSlot } from '../profile/pupils.ts';
import { pageSlot } from '../store/define.ts';
import { faceUrl } from '../store/kept/who.ts';
import { Button } from '../ui/button.tsx';
import { MainButton } from '../ui/main-button.tsx';
import { Name } from '../ui/name.tsx';
import { reportNow, sync } from './progress.ts';
import { tellStanding } from './standing.ts';
import { boardsOf, stepOf, subjectOf } from './tasks.ts';
import type { ClassWays, InClassProps, SetTask } from './ways.ts';
import './play.css';

function playOf(pupil: LocalPupil, task: Task): SetTask | undefined {
  const [key, boards] = [taskKey(task), boardsOf(task)];
  return (
    boards && {
      boards,
      step: stepOf(task),
      follow: (struggling) => tellStanding(pupil, key, struggling),
      finish(helped): void {
        pupil.addWork({ [key]: helped ? 'hints' : 'alone' });
        sync(pupil);
        reportNow(pupil, null);
      },
    }
  );
}

/** It bears the child's face and name, so that the next child at the tablet sees whose work this is. */
function Back({ pupil }: { pupil: LocalPupil }): JSX.Element {
  return (
    <Button look="to-tasks" icon="back" href={hrefOf('class', { id: pupil.classId })} aria-label={text.back(pupil)}>
      <img src={faceUrl(pupil)} alt="" />
      <Name of={pupil} />
    </Button>
  );
}

/** A task that is still to do counts wherever the child opens it. Once done, it is set only from the task list. */
function waysOf({ kind, id, classId }: InClassProps): ClassWays | undefined {
  const wanted = route.peek().params.task;
  const taskOf = ({ tasks }: LocalPupil): Task | undefined =>
    tasks.find((task) => task.kind === kind && subjectOf(task) === id && (wanted ?? task.id) === task.id);
  const hasToDo = (pupil: LocalPupil, task = taskOf(pupil)): boolean => Boolean(task && !pupil.done[taskKey(task)]);
  const own = pupilsOfSlot(browserStorage, pageSlot());
  const pupil = own.find((each) => (classId ? each.classId === classId : hasToDo(each)));
  if (!pupil) return undefined;
  const task = taskOf(pupil);
  const toTasks = (): void => navigate('class', { id: pupil.classId }, { replace: true });
  return {
    classId: pupil.classId,
    task: task && playOf(pupil, task),
    back: <Back pupil={pupil} />,
    onward: <MainButton icon="next" label={text.myTasks} onClick={toTasks} />,
  };
}

/** The task stays as it was when it opened, whatever the teacher changes meanwhile. */
export default function ClassPlay(props: InClassProps): JSX.Element {
  const [ways] = useState(() => waysOf(props));
  return props.children(ways);
}
