import {
  type Done,
  type Grid,
  MAX_CLASS_TASKS,
  MAX_TASKS,
  NOW_LASTS_MS,
  openTasks,
  type Pupil,
  type Report,
  type Task,
  type TaskSet,
  taskKey,
  tasksOf,
} from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import type { GroupRow, PupilRow, TryRow } from '../database/group-rows.ts';
import { type Place, requireHost } from '../groups/access.ts';
import type { GroupState } from '../groups/state.ts';
import { passwordState } from './tries.ts';

/** Work on a task that is no longer set is kept in case it is set again, but not without end. */
const KEPT_TASKS = MAX_CLASS_TASKS + MAX_TASKS;

export type Work = Pick<PupilRow, 'done' | 'task' | 'stuck' | 'task_until'>;

export function requireClass({ kind }: GroupRow): void {
  if (kind !== 'class') throw new ApiError('not-found', 'This group is not a class.');
}

export function requireTeacher(place: Place): void {
  requireHost(place);
  requireClass(place.group);
}

export const readSets = (json: string | null): TaskSet[] => JSON.parse(json ?? '[]');

/** What is done of the tasks that are set. */
export function doneOf(pupil: Work, tasks: readonly Task[]): Done {
  const done: Done = JSON.parse(pupil.done);
  const keys = tasks.map(taskKey).filter((key) => key in done);
  return Object.fromEntries(keys.map((key) => [key, done[key]!]));
}

/** As JSON, the latest last. */
export function everSetWith(everSet: string | null, tasks: readonly Task[]): string | null {
  if (everSet === null) return null;
  const keys = tasks.map(taskKey);
  const former = (JSON.parse(everSet) as string[]).filter((key) => !keys.includes(key));
  return JSON.stringify([...former, ...keys].slice(-KEPT_TASKS));
}

/** Takes in what concerns the class's tasks, past ones too, since a tablet may report late. The pupil shares no more. */
export function applyReport(
  pupil: Work & Pick<PupilRow, 'member_id'>,
  { sets, everSet }: { sets: readonly TaskSet[]; everSet: string | null },
  report: Report,
  now: number,
): Work {
  const keys = openTasks(sets, pupil.member_id).map(taskKey);
  const done: Done = JSON.parse(pupil.done);
  const shared: string[] = everSet === null ? Object.keys(report.done ?? {}) : JSON.parse(everSet);
  for (const key of shared) {
    const how = report.done?.[key];
    if (how && done[key] !== 'alone') done[key] = how;
  }
  // The tasks of the sets come first, and new work on others last, so no report can push out what was done before.
  const present = new Set(tasksOf(sets).map(taskKey));
  const entries = Object.entries(done).sort(([a], [b]) => Number(present.has(b)) - Number(present.has(a)));
  const kept = JSON.stringify(Object.fromEntries(entries.slice(0, KEPT_TASKS)));
  if (report.now === undefined)
    return { done: kept, task: pupil.task, stuck: pupil.stuck, task_until: pupil.task_until };
  const busy = report.now && keys.includes(report.now.task) ? report.now : undefined;
  return { done: kept, task: busy?.task ?? null, stuck: Number(busy?.stuck ?? 0), task_until: now + NOW_LASTS_MS };
}

/** In the order that they joined. Their passwords are as on the device whose tries are given, or else on any. */
export function describePupils({ members, pupils, tries }: GroupState, ofDevice?: readonly TryRow[]): Pupil[] {
  return members.flatMap(({ id, name, face }) => {
    const pupil = pupils.find(({ member_id }) => member_id === id);
    return pupil ? { id, name, face, password: passwordState(pupil, tries, ofDevice) } : [];
  });
}

export function describeGrid(state: GroupState, now: number): Grid {
  const tasks = openTasks(readSets(state.sets));
  const keys = tasks.map(taskKey);
  const pupils = describePupils(state).map((listed) => {
    const pupil = state.pupils.find(({ member_id }) => member_id === listed.id)!;
    const { task, stuck, task_until } = pupil;
    const isBusy = task !== null && keys.includes(task) && now < task_until;
    return {
      ...listed,
      done: doneOf(pupil, tasks),
      now: isBusy ? { task, stuck: stuck === 1, lapsesInMs: task_until - now } : null,
    };
  });
  return { tasks, pupils };
}
