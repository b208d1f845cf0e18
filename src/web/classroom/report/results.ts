// What the reports and their CSV are made of.
import Papa from 'papaparse';
import { asSpreadsheetText } from '../../../api/csv.ts';
import { isFor, type Pupil, type Task, type TaskSet, type Term, taskKey } from '../../../api/friends/index.ts';
import teacher from '../../../words/compiled/class-teacher.ts';
import text from '../../../words/compiled/term.ts';
import unit from '../../../words/compiled/unit.ts';
import { titleOf } from '../task-look.tsx';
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

/** A row for each result. The byte order mark tells Excel that it is UTF-8. */
export function resultsCsv(results: readonly Result[]): string {
  const { set, idea, task, outcome } = text.report;
  const rows = results.map((each) => [
    each.pupil.name,
    nameOfSet(each.set),
    unit[each.idea].title,
    titleOf(each.task),
    teacher.states[each.outcome],
  ]);
  const cells = [[teacher.name, set, idea, task, outcome], ...rows].map((row) => row.map(asSpreadsheetText));
  return `\ufeff${Papa.unparse(cells, { quotes: true })}\r\n`;
}
