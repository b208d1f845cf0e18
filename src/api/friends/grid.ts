import { asSpreadsheetText } from '../csv.ts';
import type { Grid, GridRow, Task } from './class-schemas.ts';

export const taskKey = ({ kind, id }: Pick<Task, 'kind' | 'id'>): string => `${kind}:${id}`;

export type TaskState = 'alone' | 'hints' | 'stuck' | 'working' | 'waiting';

/** Being stuck shows even on a task that was done before, since the pupil needs the teacher now. */
export function taskState({ done, now }: Pick<GridRow, 'done' | 'now'>, task: Task): TaskState {
  const key = taskKey(task);
  if (now?.task === key && now.stuck) return 'stuck';
  return done[key] ?? (now?.task === key ? 'working' : 'waiting');
}

/** The server knows no lesson's title and no reader's language. */
export interface GridWords {
  readonly nameHeading: string;
  title(task: Task): string;
  state(state: TaskState): string;
}

const cell = (text: string): string => `"${asSpreadsheetText(text).replaceAll('"', '""')}"`;

/** A row for each pupil. The byte order mark tells Excel that it is UTF-8. */
export function gridCsv({ tasks, pupils }: Grid, words: GridWords): string {
  const rows = [
    [words.nameHeading, ...tasks.map((task) => words.title(task))],
    ...pupils.map((pupil) => [pupil.name, ...tasks.map((task) => words.state(taskState(pupil, task)))]),
  ];
  return `\ufeff${rows.map((row) => `${row.map(cell).join()}\r\n`).join('')}`;
}
