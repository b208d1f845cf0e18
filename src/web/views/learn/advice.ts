// What the parents' page can say of a child, read off their progress.
import { isScored, LESSONS, type Lesson, type Skill } from '../../../coach/index.ts';
import { type Profile, starsAt } from './progress.ts';

export const SKILLS = [...new Set(LESSONS.map(({ skill }) => skill))];

const lessonsOf = (skill: Skill): Lesson[] => LESSONS.filter((lesson) => lesson.skill === skill);

export interface Mastery {
  readonly stage: 'new' | 'learning' | 'mastered';
  /** How many of the skill's levels have been finished without a hint, and how many it has. */
  readonly unaided: number;
  readonly levels: number;
}

export function masteryOf({ levels }: Profile, skill: Skill): Mastery {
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

function struggleAt(profile: Profile, lesson: Lesson): Struggle[] {
  const tries = profile.unfinished?.[lesson.id]?.tries ?? 0;
  if (tries > 0) return [{ lesson, kind: 'unfinished', count: tries }];
  // A skill that has since been shown alone, on this level or a later one, is no longer in the way.
  const later = lessonsOf(lesson.skill).filter((_, index, all) => index >= all.indexOf(lesson));
  const results = profile.results.filter((result) => later.some(({ id }) => id === result.lesson));
  const since = results.slice(results.findLastIndex(({ helped }) => !helped) + 1);
  const count = since.filter((result) => result.lesson === lesson.id).length;
  if (count > 0) return [{ lesson, kind: 'hints', count }];
  const outgrown = later.some((one) => starsAt(profile, one) > 1);
  return starsAt(profile, lesson) === 1 && !outgrown ? [{ lesson, kind: 'long', count: 1 }] : [];
}

/** The worst first. */
export const strugglesOf = (profile: Profile): Struggle[] =>
  LESSONS.flatMap((lesson) => struggleAt(profile, lesson)).sort((a, b) => b.count - a.count);

/** The skills shown without arrows or hints, and not struggled with twice since. The most advanced come first. */
export function skillsAlone(profile: Profile): Skill[] {
  const struggles = strugglesOf(profile).filter(({ count }) => count > 1);
  const shown = LESSONS.filter(
    ({ id, skill, rounds }) =>
      profile.levels[id]?.unaided &&
      rounds.some((round) => isScored({ round })) &&
      !struggles.some(({ lesson }) => lesson.skill === skill),
  );
  return SKILLS.filter((skill) => shown.some((lesson) => lesson.skill === skill)).reverse();
}
