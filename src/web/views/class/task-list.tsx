import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Task, taskKey } from '../../../api/friends/index.ts';
import text from '../../../words/compiled/class.ts';
import { depart } from '../../net/class-presence.ts';
import { report } from '../../net/class-progress.ts';
import { useLiveGroup } from '../../net/live-group.ts';
import { hrefOf, navigate } from '../../platform/router.ts';
import { changeSeat, doneAt, type Seated } from '../../profile/seats.ts';
import { lessonOf, subjectOf } from '../../profile/tasks.ts';
import { who } from '../../store/kept/who.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { asTyped } from '../../ui/name.tsx';
import { useInterval } from '../../ui/timers.ts';
import { Face } from './face.tsx';
import { LeaveDialog } from './leave-dialog.tsx';
import { Says } from './says.tsx';
import { shortTitleOf, TaskPicture, titleOf } from './task-look.tsx';

/** Where the live channel is broken or blocked, new tasks are asked for. */
const ASK_MS = 15_000;
const SWAP = { path: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4' };

const hrefOfTask = (task: Task, classId: string): string =>
  task.kind === 'lesson'
    ? hrefOf('learn', { level: task.id, class: classId })
    : hrefOf('album', { picture: subjectOf(task), class: classId });

/** A pupil's page. It shows what is stored, so it works with the server away. Hints are not held against the child. */
export function TaskList({ seat }: { seat: Seated }): JSX.Element {
  const { classId, name } = seat;
  const [leaving, setLeaving] = useState(false);
  const refresh = (): void => void report(seat);
  const live = useLiveGroup(classId, true, ({ type }) => type === 'tasks' && refresh());
  const group = live.snapshot.value?.group;
  const lost = live.lost.value;
  const done = doneAt(seat);
  const tasks = seat.tasks.filter((task) => task.kind === 'picture' || lessonOf(task));
  const next = tasks.find((task) => !done[taskKey(task)]);
  const line = next ? text.tapTask : tasks.length > 0 ? text.allDone : text.noTasks;

  useLayoutEffect(() => void report(seat, null), [live.farewell.value]);
  useInterval(refresh, lost && ASK_MS);
  useLayoutEffect(() => {
    const own = group?.members.find(({ id }) => id === seat.member);
    if (group && own) changeSeat(seat, () => ({ className: group.name, code: group.code, name: own.name }));
    if (group?.race?.board === null && !group.race.over) navigate('friends', { group: classId });
  }, [group]);

  function handOver(): void {
    navigate('class', { id: classId, show: 'list' }, { replace: true });
    depart();
  }

  return (
    <div class="pupil stack">
      <div class="row apart">
        <Says title={text.hello({ name })} spoken={[line]}>
          <Face face={who.value.face} />
        </Says>
        <Button icon={SWAP} onClick={handOver}>
          {text.someoneElse}
        </Button>
      </div>
      {group?.race && !group.race.over && (
        <Button look="primary large" icon="bolt" href={hrefOf('friends', { group: classId })}>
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
              </a>
            </li>
          ))}
        </ul>
      )}
      {Object.keys(seat.unsent).length > 0 && lost && <p class="notice">{text.kept}</p>}
      <div class="row apart footnote">
        <p class="muted small">
          <b>{asTyped(seat.className)}</b>
          <br />
          {text.consent.sees}
        </p>
        <Button look="small" opensDialog onClick={() => setLeaving(true)}>
          {text.leave}
        </Button>
      </div>
      {leaving && <LeaveDialog seat={seat} onClose={() => setLeaving(false)} />}
    </div>
  );
}
