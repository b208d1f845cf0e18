import type { Outcome, Try } from '../path/pace.ts';

export interface PictureTry extends Try {
  /** In milliseconds since 1970. */
  readonly at: number;
}

/** A riddle that was solved or given up. Its step is on the riddles' own scale of look-ahead. */
export interface RiddleTry extends PictureTry {
  readonly id: string;
  /** Only for the first meeting with a riddle that luck does not win: the look-ahead that it needs. */
  readonly tested?: number | undefined;
  /** It was solved with no hint, and in too few moves for guessing. */
  readonly alone: boolean;
}

export interface LessonTry {
  readonly at: number;
  readonly id: string;
  readonly outcome: Outcome;
}

/** What a child has done so far. Each list has the oldest first. */
export interface Travelled {
  readonly pictures: readonly PictureTry[];
  readonly riddles: readonly RiddleTry[];
  readonly lessons: readonly LessonTry[];
  readonly solvedRiddles: ReadonlySet<string>;
  readonly finishedLessons: ReadonlySet<string>;
}
