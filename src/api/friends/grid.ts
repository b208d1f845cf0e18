import type { GridRow, Task, TaskSet } from './class-schemas.ts';

export const taskKey = ({ kind, id }: Pick<Task, 'kind' | 'id'>): string => `${kind}:${id}`;

/** Each task once, as the first set that has it gives it. */
export function tasksOf(sets: readonly TaskSet[]): Task[] {
  const tasks = new Map<string, Task>();
  for (const task of sets.flatMap((set) => set.tasks)) if (!tasks.has(taskKey(task))) tasks.set(taskKey(task), task);
  return [...tasks.values()];
}

export const isFor = ({ pupils }: TaskSet, member: string): boolean => pupils?.includes(member) ?? true;

/** Those of one pupil, or else of anyone. */
export const openTasks = (sets: readonly TaskSet[], member?: string): Task[] =>
  tasksOf(sets.filter((set) => set.state === 'open' && (member === undefined || isFor(set, member))));

export type TaskState = 'alone' | 'hints' | 'stuck' | 'working' | 'waiting';

/** Being stuck shows even on a task that was done before, since the pupil needs the teacher now. */
export function taskState({ done, now }: Pick<GridRow, 'done' | 'now'>, task: Task): TaskState {
  const key = taskKey(task);
  if (now?.task === key && now.stuck) return 'stuck';
  return done[key] ?? (now?.task === key ? 'working' : 'waiting');
}
