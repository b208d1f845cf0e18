// A class's tasks come in sets, which are kept together as JSON.
import { MAX_CLASS_TASKS, MAX_SETS, type TaskSet, taskKey, tasksOf } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import type { GroupRow, GroupTables } from '../database/group-rows.ts';
import { type Caller, growth } from '../groups/access.ts';
import { everSetWith, readSets, requireClass } from './work.ts';

export function classOf({ db }: Database, group: GroupRow): Promise<GroupTables['classes']> {
  requireClass(group);
  return db.selectFrom('classes').selectAll().where('group_id', '=', group.id).executeTakeFirstOrThrow();
}

/** In the place of the set with that id, or else last. */
export function withSet(sets: readonly TaskSet[], set: TaskSet): TaskSet[] {
  const tidy = { ...set, tasks: [...new Map(set.tasks.map((task) => [taskKey(task), task])).values()] };
  return sets.some(({ id }) => id === set.id) ? sets.map((old) => (old.id === set.id ? tidy : old)) : [...sets, tidy];
}

/** For a locked group. */
export async function changeSets(
  transaction: Database,
  { spend }: Caller,
  group: GroupRow,
  change: (sets: TaskSet[]) => TaskSet[],
): Promise<void> {
  const old = await classOf(transaction, group);
  const sets = change(readSets(old.sets));
  if (sets.length > MAX_SETS || sets.flatMap(({ tasks }) => tasks).length > MAX_CLASS_TASKS) {
    const limits = { sets: MAX_SETS, tasks: MAX_CLASS_TASKS };
    throw new ApiError('too-many-tasks', `A class may have ${limits.sets} sets and ${limits.tasks} tasks.`, limits);
  }
  const given = tasksOf(sets.filter(({ state }) => state !== 'draft'));
  const row = { sets: JSON.stringify(sets), ever_set: everSetWith(old.ever_set, given) };
  await spend(growth(old.sets + old.ever_set, row.sets + row.ever_set));
  await transaction.db.updateTable('classes').set(row).where('group_id', '=', group.id).execute();
}
