// What a task's id and boards mean. A puzzle's id is its picture's and its step's, such as `night-owl.9`.
import type { Task } from '../../api/friends/index.ts';
import { dealOf, LESSONS, type Lesson, type LessonId, PATH } from '../../coach/index.ts';
import { type Board, isSolved, parseBoard, requireSolvable, sameSize } from '../../puzzle/index.ts';
import { RIDDLES, type ShippedRiddle } from '../../riddles/shipped.ts';

export type Named = Pick<Task, 'kind' | 'id'>;

export const puzzleId = (picture: string, step: number): string => `${picture}.${step}`;

/** The id of its lesson, its riddle or its picture. */
export const subjectOf = ({ id }: Named): string => id.split('.')[0]!;
export const stepOf = ({ id }: Named): number => Number(id.split('.')[1]);

export const lessonOf = (task: Named): Lesson<LessonId> | undefined =>
  LESSONS.find(({ id }) => task.kind === 'lesson' && id === task.id);

export const riddleOf = (task: Named): ShippedRiddle | undefined =>
  RIDDLES.find(({ id }) => task.kind === 'riddle' && id === task.id);

/** Missing where they do not fit, as when a newer release or another program set the task. */
export function boardsOf(task: Task): Board[] | undefined {
  if (task.kind === 'riddle') return riddleOf(task) && [];
  try {
    const boards = task.boards.map((board) => parseBoard(board));
    const lesson = lessonOf(task);
    if (task.kind === 'lesson')
      return lesson?.rounds.map((round, index) => dealOf(lesson, round, boards[index]!).start);
    const board = requireSolvable(boards[0]!);
    return sameSize(board, PATH[stepOf(task)]!) && !isSolved(board) ? [board] : undefined;
  } catch {
    return undefined;
  }
}
