// Where a child is in a level that is not finished, as it is stored and as it is played.
import { type Attempt, attemptOf, countedMoves, dealOf, type Lesson } from '../../../coach/index.ts';
import { type Direction, formatBoard, parseBoard } from '../../../puzzle/index.ts';
import type { Place } from '../../store/kept/lessons.ts';

export const placeOf = (attempts: readonly Attempt[], tries: number): Place => ({
  tries,
  boards: attempts.map(({ start, game }) => ({
    start: formatBoard(start),
    moves: countedMoves(game).join(''),
    helped: game.hinted,
  })),
});

/** The rounds so far, the last being the one in hand. None if the place does not fit the level. */
export function attemptsAt(lesson: Lesson, place: Place | undefined): Attempt[] {
  try {
    const attempts = (place?.boards ?? []).map(({ start, moves, helped }, index) =>
      attemptOf(dealOf(lesson, lesson.rounds[index]!, parseBoard(start)), [...moves] as Direction[], helped),
    );
    const done = attempts.findLastIndex(({ game }) => game.status === 'solved') + 1;
    const inTurn = attempts.slice(0, -1).every(({ game }) => game.status === 'solved');
    return inTurn && done < lesson.rounds.length ? attempts : [];
  } catch {
    return [];
  }
}
