import {
  type Done,
  type Grid,
  MAX_TASKS,
  NOW_LASTS_MS,
  type Report,
  type Task,
  taskKey,
} from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import type { GroupState } from '../groups/state.ts';
import type { GroupRow, PupilRow } from '../groups/tables.ts';
import { passwordState } from './passwords.ts';

/** Work on a task that is no longer set is kept in case it is set again, but not without end. */
const KEPT_TASKS = 5 * MAX_TASKS;

export function requireClass({ kind }: GroupRow): void {
  if (kind !== 'class') throw new ApiError('not-found', 'This group is not a class.');
}

export const readTasks = (json: string | null): Task[] => JSON.parse(json ?? '[]');

/** What is done of the tasks that are set. */
export function doneOf(pupil: Pick<PupilRow, 'done'> | undefined, tasks: readonly Task[]): Done {
  const done: Done = JSON.parse(pupil?.done ?? '{}');
  const keys = tasks.map(taskKey).filter((key) => key in done);
  return Object.fromEntries(keys.map((key) => [key, done[key]!]));
}

/** Takes in only what concerns the tasks that are set, since the pupil agreed to share no more. */
export function applyReport(
  pupil: PupilRow,
  tasks: readonly Task[],
  report: Report,
  now: number,
): Pick<PupilRow, 'done' | 'task' | 'stuck' | 'task_until'> {
  const keys = tasks.map(taskKey);
  const done: Done = JSON.parse(pupil.done);
  for (const key of keys) {
    const how = report.done?.[key];
    if (how && done[key] !== 'alone') done[key] = how;
  }
  const entries = Object.entries(done).sort(([a], [b]) => Number(keys.includes(a)) - Number(keys.includes(b)));
  const kept = JSON.stringify(Object.fromEntries(entries.slice(-KEPT_TASKS)));
  if (report.now === undefined)
    return { done: kept, task: pupil.task, stuck: pupil.stuck, task_until: pupil.task_until };
  const busy = report.now && keys.includes(report.now.task) ? report.now : undefined;
  return { done: kept, task: busy?.task ?? null, stuck: Number(busy?.stuck ?? 0), task_until: now + NOW_LASTS_MS };
}

export function describeGrid(state: GroupState, now: number): Grid {
  const tasks = readTasks(state.tasks);
  const keys = tasks.map(taskKey);
  const pupils = state.members.flatMap(({ id, name, face }) => {
    const pupil = state.pupils.find(({ member_id }) => member_id === id);
    if (!pupil) return [];
    const { task, stuck, task_until } = pupil;
    const isBusy = task !== null && keys.includes(task) && now < task_until;
    return {
      ...{ id, name, face },
      password: passwordState(pupil, now),
      done: doneOf(pupil, tasks),
      now: isBusy ? { task, stuck: stuck === 1, lapsesInMs: task_until - now } : null,
    };
  });
  return { tasks, pupils };
}
