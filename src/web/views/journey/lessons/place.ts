// Where a child is in a level that is not finished, as it is kept and as it is played.
import {
  type Attempt,
  attemptOf,
  countedMoves,
  type Deal,
  dealOf,
  type Lesson,
  roundRules,
} from '../../../../coach/index.ts';
import { type Board, formatBoard, parseBoard, parseMoves } from '../../../../puzzle/index.ts';
import { readGame } from '../../../live/kept-games.ts';
import { beginKept, type Keeping, type KeptSession, openKept } from '../../../live/kept-session.ts';
import { type LessonFacts, lessonGames } from '../../../store/kept/journey-games.ts';
import { lessons } from '../../../store/kept/lessons.ts';

export type Place = KeptSession<LessonFacts>;

export const dealInHand = (lesson: Lesson, { earlier }: LessonFacts, start: Board): Deal =>
  dealOf(lesson, lesson.rounds[earlier.length]!, start);

export const earlierRounds = (lesson: Lesson, { earlier }: LessonFacts): Attempt[] =>
  earlier.map(({ start, moves, helped }, index) =>
    attemptOf(dealOf(lesson, lesson.rounds[index]!, parseBoard(start)), parseMoves(moves), helped),
  );

const keepingOf = (lesson: Lesson): Keeping<LessonFacts> => ({
  store: lessonGames,
  rules: (facts, start) => roundRules(dealInHand(lesson, facts, start)),
});

/** The last of the attempts is the one in hand. */
export function beginPlace(lesson: Lesson, attempts: readonly Attempt[], tries: number): Place {
  const earlier = attempts.slice(0, -1).map(({ start, game }) => ({
    start: formatBoard(start),
    moves: countedMoves(game).join(''),
    helped: game.hinted,
  }));
  return beginKept(keepingOf(lesson), lesson.id, attempts.at(-1)!.game, { earlier, tries });
}

/** As when a backup of an earlier release brings back a go that has since been played to its end. */
function isOutdated({ id }: Lesson): boolean {
  const { levels, results } = lessons.value;
  const seenAt = readGame(lessonGames, id)?.seenAt ?? 0;
  return id in levels && results.some(({ lesson, at }) => lesson === id && at > seenAt);
}

/** None if what is kept does not fit the level. */
export function openPlace(lesson: Lesson): Place | undefined {
  try {
    const place = openKept(keepingOf(lesson), lesson.id);
    if (!place || isOutdated(lesson)) return undefined;
    const games = [...earlierRounds(lesson, place.facts.peek()).map(({ game }) => game), place.session.peek().game()];
    const won = games.filter(({ status }) => status === 'solved');
    return games.slice(0, -1).every((game) => won.includes(game)) && won.length < lesson.rounds.length
      ? place
      : undefined;
  } catch {
    return undefined;
  }
}
