// Where a child stands on the ladder of lessons.
import { LESSONS, type Lesson, type LessonId } from '../../../coach/index.ts';
import type { Progress } from '../../store/kept/lessons.ts';

export const starsAt = ({ levels }: Progress, { id }: Lesson): number => levels[id]?.stars ?? 0;
export const levelsDone = (progress: Progress): number => LESSONS.filter((one) => starsAt(progress, one) > 0).length;

/** The level after the furthest one finished, or else the first that was skipped. None once all are done. */
export function nextLesson(progress: Progress): Lesson<LessonId> | undefined {
  const furthest = LESSONS.findLastIndex((lesson) => starsAt(progress, lesson) > 0);
  return LESSONS[furthest + 1] ?? LESSONS.find((lesson) => starsAt(progress, lesson) === 0);
}
