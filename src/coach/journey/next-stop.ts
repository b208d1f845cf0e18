// One journey: two riddles, then a picture or a lesson in turn. Derived from what has been done alone, so that the
// records of two devices can simply be put together.
import type { ShippedRiddle } from '../../riddles/index.ts';
import { LESSONS, type LessonId } from '../lessons/ladder.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { isScored } from '../lessons/stars.ts';
import type { Outcome } from '../path/pace.ts';
import { nextRiddle } from './riddle-pace.ts';
import type { Travelled } from './travelled.ts';

export type Stop =
  /** `after` is a lesson that has made the child ready for harder pictures. */
  | { readonly kind: 'picture'; readonly after?: string | undefined }
  | { readonly kind: 'lesson'; readonly lesson: Lesson<LessonId> }
  /** With no riddle, one is to be invented. */
  | { readonly kind: 'riddle'; readonly riddle: ShippedRiddle | undefined };

interface Passed {
  readonly kind: Stop['kind'];
  readonly at: number;
  readonly outcome: Outcome;
}

const RIDDLES_IN_A_ROW = { usual: 2, most: 4 };
/** After a lesson that was too hard, pictures take the lessons' turns for so many stops. */
const STOPS_WITHOUT_LESSONS = 12;

function stopsPassed({ pictures, riddles, lessons }: Travelled): Passed[] {
  const as = (kind: Stop['kind'], tries: readonly Omit<Passed, 'kind'>[]): Passed[] =>
    tries.map(({ at, outcome }) => ({ kind, at, outcome }));
  return [...as('picture', pictures), ...as('riddle', riddles), ...as('lesson', lessons)].sort((a, b) => a.at - b.at);
}

const endsInTwo = (passed: readonly { outcome: Outcome }[], wanted: Outcome): boolean =>
  passed.length >= 2 && passed.slice(-2).every(({ outcome }) => outcome === wanted);

/** After two hard stops of any kind, a riddle points out each move unasked. */
export const needsGuide = (travelled: Travelled): boolean => endsInTwo(stopsPassed(travelled), 'hard');

const teachesSomethingNew = ({ rounds, skill }: Lesson): boolean =>
  rounds[0]!.mode === 'watch' || skill === 'look-ahead';

/** The lesson after the furthest one finished, or else the first that was skipped. A child who races skips practice. */
export function nextLesson({ lessons, finishedLessons }: Travelled): Lesson<LessonId> | undefined {
  const ahead = LESSONS.slice(LESSONS.findLastIndex(({ id }) => finishedLessons.has(id)) + 1);
  const unguided = lessons.filter((each) =>
    LESSONS.some(({ id, rounds }) => id === each.id && rounds.some((round) => isScored({ round }))),
  );
  const skippedTo = endsInTwo(unguided, 'easy') ? ahead.find(teachesSomethingNew) : undefined;
  return skippedTo ?? ahead[0] ?? LESSONS.find(({ id }) => !finishedLessons.has(id));
}

export function nextStop(travelled: Travelled): Stop {
  const passed = stopsPassed(travelled);
  if (passed.length === 0) return { kind: 'picture' };
  const stopsSince = (matches: (stop: Passed) => boolean): number => passed.length - 1 - passed.findLastIndex(matches);

  // Riddles adapt the most finely, so they take over when the child races or struggles.
  const isRacing = endsInTwo(passed, 'easy');
  const inARow = stopsSince(({ kind }) => kind !== 'riddle');
  if (needsGuide(travelled) || inARow < (isRacing ? RIDDLES_IN_A_ROW.most : RIDDLES_IN_A_ROW.usual)) {
    return { kind: 'riddle', riddle: nextRiddle(travelled, isRacing) };
  }

  const last = travelled.lessons.at(-1);
  const [sincePicture, sinceLesson] = [
    stopsSince(({ kind }) => kind === 'picture'),
    stopsSince(({ kind }) => kind === 'lesson'),
  ];
  const lesson = last?.outcome === 'hard' && sinceLesson < STOPS_WITHOUT_LESSONS ? undefined : nextLesson(travelled);
  if (lesson && sinceLesson > sincePicture) return { kind: 'lesson', lesson };
  return { kind: 'picture', after: last?.outcome !== 'hard' && sinceLesson < sincePicture ? last?.id : undefined };
}
