import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { classesOn, type Task, taskKey } from '../../api/friends/index.ts';
import text from '../../words/compiled/class.ts';
import { useLiveGroup } from '../net/live-group.ts';
import { ranked } from '../net/ranking.ts';
import { hrefOf, navigate } from '../platform/router.ts';
import { browserStorage } from '../platform/storage.ts';
import { lock } from '../profile/lock.ts';
import type { LocalPupil } from '../profile/pupils.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { BOLT } from '../ui/more-icons.ts';
import { asTyped } from '../ui/name.tsx';
import { useInterval } from '../ui/timers.ts';
import { toast } from '../ui/toast.tsx';
import { CarefulButton } from './careful-button.tsx';
import { Face } from './face.tsx';
import { hasUnsentWork, sync } from './progress.ts';
import { isGone } from './refusals.ts';
import { Says } from './says.tsx';
import { shortTitleOf, TaskPicture, titleOf } from './task-look.tsx';
import { lessonOf, riddleOf, subjectOf } from './tasks.ts';

/** Where the live channel is broken or blocked, new tasks are asked for. */
const ASK_MS = 15_000;
const SWAP = { path: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4' };

function hrefOfTask({ kind, id }: Task, classId: string): string {
  if (kind === 'lesson') return hrefOf('learn', { level: id, class: classId });
  if (kind === 'riddle') return hrefOf('riddle', { id, class: classId });
  // Two sets may have one picture in two sizes.
  return hrefOf('album', { picture: subjectOf({ kind, id }), class: classId, task: id });
}

/** The pupil's place and work stay with the class. Only the teacher removes those. */
async function leave(pupil: LocalPupil): Promise<void> {
  const classes = classesOn(ranked.line(pupil.token));
  try {
    // After the sign-out, the server would refuse whatever work is still on its way.
    await classes.report(pupil.classId, { done: pupil.done });
    await classes.signOut(pupil.classId);
  } catch (error) {
    if (!isGone(error)) throw error;
  }
  navigate('play', {}, { replace: true });
  pupil.leave();
  toast(text.leftHere);
}

/** A pupil's page. It shows what is stored, so it works with the server away. Hints are not held against the child. */
export function TaskList({ pupil }: { pupil: LocalPupil }): JSX.Element {
  const { classId, name, done } = pupil;
  const live = useLiveGroup(classId, true, (message) => {
    if (message.type === 'tasks') pupil.note({ tasks: [...message.tasks] });
    if (message.type === 'tasks' || message.type === 'bye') sync(pupil);
  });
  const group = live.snapshot.value?.group;
  const lost = live.lost.value;
  const tasks = pupil.tasks.filter((task) => task.kind === 'picture' || lessonOf(task) || riddleOf(task));
  const toDo = tasks.filter((task) => !done[taskKey(task)]);
  const next = toDo.find(({ extra }) => !extra) ?? toDo[0];
  const line = next ? text.tapTask : tasks.length > 0 ? text.allDone : text.noTasks;

  useInterval(() => sync(pupil), lost && ASK_MS);
  useLayoutEffect(() => {
    const own = group?.members.find(({ id }) => id === pupil.member);
    if (group && own) pupil.note({ className: group.name, name: own.name });
    if (group?.race?.board === null && !group.race.over) navigate('friends', { group: classId });
  }, [group]);

  function handOver(): void {
    navigate('class', { id: classId, show: 'list' }, { replace: true });
    lock(browserStorage, pupil.slot);
  }

  return (
    <div class="pupil stack">
      <div class="row apart">
        <Says title={text.hello({ name })} spoken={[line]}>
          <Face face={pupil.face} />
        </Says>
        <Button icon={SWAP} onClick={handOver}>
          {text.someoneElse}
        </Button>
      </div>
      {group?.race && !group.race.over && (
        <Button look="primary large" icon={BOLT} href={hrefOf('friends', { group: classId })}>
          {text.race}
        </Button>
      )}
      <p class={next || tasks.length === 0 ? 'lead' : 'lead notice good'} role="status">
        {line}
      </p>
      {tasks.length > 0 && (
        <ul class="tasks">
          {tasks.map((task) => (
            <li key={taskKey(task)}>
              <a
                class={done[taskKey(task)] ? 'task done' : 'task'}
                href={hrefOfTask(task, classId)}
                aria-label={done[taskKey(task)] ? text.taskDone({ title: titleOf(task) }) : titleOf(task)}
                aria-current={task === next ? 'step' : undefined}
              >
                <TaskPicture task={task} />
                {(done[taskKey(task)] || task === next) && <Icon icon={task === next ? 'play' : 'check'} />}
                {shortTitleOf(task)}
                {task.extra && <small>{text.extra}</small>}
              </a>
            </li>
          ))}
        </ul>
      )}
      {lost && hasUnsentWork(pupil) && <p class="notice">{text.kept}</p>}
      <div class="row apart footnote">
        <p class="muted small">
          <b>{asTyped(pupil.className)}</b>
          <br />
          {text.consent.sees}
        </p>
        <CarefulButton label={text.leave} note={text.leaveWarning} run={() => leave(pupil)} />
      </div>
    </div>
  );
}
