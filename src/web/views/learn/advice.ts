// What the parents' page can say of a child, read off their progress.
import { isScored, LESSONS, type Lesson, PATH, type PathStep, type Skill } from '../../../coach/index.ts';
import { readGame } from '../../live/kept-games.ts';
import type { Album } from '../../store/kept/album.ts';
import { lessonGames } from '../../store/kept/journey-games.ts';
import type { Progress } from '../../store/kept/lessons.ts';
import { starsAt } from './progress.ts';

export const SKILLS = [...new Set(LESSONS.map(({ skill }) => skill))];

const lessonsOf = (skill: Skill): Lesson[] => LESSONS.filter((lesson) => lesson.skill === skill);

export interface Mastery {
  readonly stage: 'new' | 'learning' | 'mastered';
  /** How many of the skill's levels have been finished without a hint, and how many it has. */
  readonly unaided: number;
  readonly levels: number;
}

export function masteryOf({ levels }: Progress, skill: Skill): Mastery {
  const records = lessonsOf(skill).map(({ id }) => levels[id]);
  const unaided = records.filter((record) => record?.unaided).length;
  const stage = unaided === records.length ? 'mastered' : records.some(Boolean) ? 'learning' : 'new';
  return { stage, unaided, levels: records.length };
}

export interface Struggle {
  readonly lesson: Lesson;
  /** Tries left unfinished, hints on the latest boards, or a level that earned only one star. */
  readonly kind: 'unfinished' | 'hints' | 'long';
  readonly count: number;
}

function struggleAt(progress: Progress, lesson: Lesson): Struggle[] {
  const tries = readGame(lessonGames, lesson.id)?.facts.tries ?? 0;
  if (tries > 0) return [{ lesson, kind: 'unfinished', count: tries }];
  // A skill that has since been shown alone, on this level or a later one, is no longer in the way.
  const later = lessonsOf(lesson.skill).filter((_, index, all) => index >= all.indexOf(lesson));
  const results = progress.results.filter((result) => later.some(({ id }) => id === result.lesson));
  const since = results.slice(results.findLastIndex(({ helped }) => !helped) + 1);
  const count = since.filter((result) => result.lesson === lesson.id).length;
  if (count > 0) return [{ lesson, kind: 'hints', count }];
  const outgrown = later.some((one) => starsAt(progress, one) > 1);
  return starsAt(progress, lesson) === 1 && !outgrown ? [{ lesson, kind: 'long', count: 1 }] : [];
}

/** The worst first. */
export const strugglesOf = (progress: Progress): Struggle[] =>
  LESSONS.flatMap((lesson) => struggleAt(progress, lesson)).sort((a, b) => b.count - a.count);

/** The skills shown without arrows or hints, and not struggled with twice since. The most advanced come first. */
export function skillsAlone(progress: Progress): Skill[] {
  const struggles = strugglesOf(progress).filter(({ count }) => count > 1);
  const shown = LESSONS.filter(
    ({ id, skill, rounds }) =>
      progress.levels[id]?.unaided &&
      rounds.some((round) => isScored({ round })) &&
      !struggles.some(({ lesson }) => lesson.skill === skill),
  );
  return SKILLS.filter((skill) => shown.some((lesson) => lesson.skill === skill)).reverse();
}

/** How many of the album's latest puzzles say where a child stands now. */
const LATEST_TRIES = 5;

/** The furthest board of the album that was solved with ease. The very first has arrows, so it shows nothing. */
export function puzzleAlone({ tries }: Album): PathStep | undefined {
  const furthest = Math.max(0, ...tries.filter(({ outcome }) => outcome === 'easy').map(({ step }) => step));
  return furthest > 0 ? PATH[furthest] : undefined;
}

/** The latest hard puzzle, unless as far a board has gone well since, and how many of the latest were hard. */
export function puzzleStruggle({ tries }: Album): (PathStep & { count: number; latest: number }) | undefined {
  const latest = tries.slice(-LATEST_TRIES);
  const hard = latest.filter(({ outcome }) => outcome === 'hard');
  const last = hard.at(-1);
  if (!last || latest.some(({ at, step }) => at > last.at && step >= last.step)) return undefined;
  return { ...PATH[last.step]!, count: hard.length, latest: latest.length };
}
