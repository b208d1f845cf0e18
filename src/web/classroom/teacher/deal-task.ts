import { type Task, taskKey } from '../../../api/friends/index.ts';
import { dealRound, dealStep } from '../../../coach/index.ts';
import { type Board, formatBoard, seededRandom } from '../../../puzzle/index.ts';
import { lessonOf, type Named, stepOf } from '../tasks.ts';

/** Deals the boards that every child will get. A task that is set again has the same, so what was done still holds. */
export function dealTask({ kind, id }: Named, classId: string): Task {
  if (kind === 'riddle') return { kind, id, boards: [] };
  const random = seededRandom(`${classId} ${taskKey({ kind, id })}`);
  const lesson = lessonOf({ kind, id });
  const boards: Board[] = lesson ? [] : [dealStep(stepOf({ kind, id }), random)];
  for (const round of lesson?.rounds ?? []) boards.push(dealRound(lesson!, round, random, boards.at(-1)).start);
  return { kind, id, boards: boards.map((board) => formatBoard(board)) };
}
