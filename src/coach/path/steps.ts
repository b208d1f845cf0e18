import { type Board, type Random, type Size, scramble, walkAway } from '../../puzzle/index.ts';
import type { LessonId } from '../lessons/ladder.ts';
import { isHome, stageReached, stagesOf } from '../method/stages.ts';

/** A board of the album's path. */
export interface PathStep extends Size {
  /** The fewest moves that solve it. Without it, the board is fully mixed. */
  readonly distance: number | undefined;
}

const FULL = undefined;

const stretch = (width: number, height: number, ...distances: (number | undefined)[]): PathStep[] =>
  distances.map((distance) => ({ width, height, distance }));

/** Tries are stored by their place here, so steps may change a little but never move. */
export const PATH: readonly PathStep[] = [
  ...stretch(2, 2, 3, 4, 5),
  ...stretch(3, 2, 3, 4, 5, 6),
  ...stretch(3, 3, 5, 5, 6, 6, 7, 7, 8, 8),
  ...stretch(3, 2, 9, 10, FULL),
  ...stretch(3, 3, 9, 10, 11, 12, 13, 14, 15, 16, FULL, FULL),
  ...stretch(4, 3, 12, 13, 14, 16, 18, 20, FULL, FULL),
  ...stretch(4, 4, 14, 15, 16, 17, 18, 20, 22, 24, 26, 28, 30, FULL),
];

/** The picture of the day is small enough for a beginner. */
export const DAILY_STEP = 7;

/** A child who has finished one of these lessons is ready for the path from here on. */
export const STEP_AFTER_LESSON: Readonly<Partial<Record<LessonId, number>>> = {
  'go-round-alone': 3,
  'exactly-five': 9,
  'whole-3x2': 15,
  'whole-3x3-alone': 22,
  'mixed-3x3': 27,
  'whole-4x4-alone': 44,
};

export function dealStep(index: number, random: Random): Board {
  const step = PATH[index]!;
  return step.distance ? walkAway(step, step.distance, random) : scramble(step, random);
}

/** The lesson that teaches the first part of the method that is still to do on this board. */
export function lessonFor(board: Board): LessonId {
  const wide = board.width > 3;
  switch (stagesOf(board)[stageReached(board)]?.kind) {
    case 'tile':
      return isHome(board, 1) ? 'neighbour' : 'corner';
    case 'row-end':
      return wide ? 'big-row-end' : 'row-end';
    case 'column':
      return wide ? 'two-columns' : board.height === 2 && !isHome(board, 1) ? 'steer' : 'column';
    default:
      return 'go-round';
  }
}
