import type { Lesson, LessonId } from '../../../../coach/index.ts';
import lessons from '../../../../words/compiled/lessons.ts';

interface LessonWords {
  readonly title: string;
  /** Short sentences that a seven-year-old can read. The first is the headline. */
  readonly intro: readonly string[];
  /** Stays in view while the child plays alone, where the intro's last line will not do. */
  readonly reminder?: string;
  /** Said when the level is done. */
  readonly outro?: string;
}

export const wordsOf = ({ id }: Lesson): LessonWords => lessons[id as LessonId];
