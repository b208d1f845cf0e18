// What the reports and their CSV are made of.
import { isFor, type Pupil, type Task, type TaskSet, type Term, taskKey } from '../../../api/friends/index.ts';
import text from '../../../words/compiled/term.ts';
import { type Idea, ideaOf } from '../unit/unit.ts';

export const OUTCOMES = ['alone', 'hints', 'waiting'] as const;

export interface Result {
  readonly pupil: Pupil;
  readonly set: TaskSet;
  readonly task: Task;
  readonly idea: Idea;
  readonly outcome: (typeof OUTCOMES)[number];
}

export const nameOfSet = ({ name }: TaskSet): string => name || text.pages.sets;

/** For each pupil, the tasks that they were given. A harder one for early finishers counts only once it is done. */
export const resultsOf = ({ sets, work }: Term, pupils: readonly Pupil[]): Result[] =>
  pupils.flatMap((pupil) =>
    sets
      .filter((set) => set.state !== 'draft' && isFor(set, pupil.id))
      .flatMap((set) =>
        set.tasks.map((task): Result => {
          const outcome = work[pupil.id]?.[taskKey(task)] ?? 'waiting';
          return { pupil, set, task, idea: ideaOf(task, set), outcome };
        }),
      )
      .filter(({ task, outcome }) => !task.extra || outcome !== 'waiting'),
  );

/** In the order of `OUTCOMES`. A task that a pupil has in two sets counts once. */
export function tally(results: readonly Result[]): number[] {
  const once = [...new Map(results.map((each) => [`${each.pupil.id} ${taskKey(each.task)}`, each.outcome])).values()];
  return OUTCOMES.map((outcome) => once.filter((each) => each === outcome).length);
}
