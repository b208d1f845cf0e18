// Where a child gets stuck in lessons and pictures, read off their progress.
import { LESSONS, type Lesson, PATH, type PathStep, type Skill } from '../../../../coach/index.ts';
import { readGame } from '../../../live/kept-games.ts';
import type { Album } from '../../../store/kept/album.ts';
import { lessonGames } from '../../../store/kept/journey-games.ts';
import type { Progress } from '../../../store/kept/lessons.ts';

const starsAt = ({ levels }: Progress, { id }: Lesson): number => levels[id]?.stars ?? 0;
const lessonsOf = (skill: Skill): Lesson[] => LESSONS.filter((lesson) => lesson.skill === skill);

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

/** How many of the album's latest puzzles say where a child stands now. */
const LATEST_TRIES = 5;

/** The latest hard puzzle, unless as far a board has gone well since, and how many of the latest were hard. */
export function puzzleStruggle({ tries }: Album): (PathStep & { count: number; latest: number }) | undefined {
  const latest = tries.slice(-LATEST_TRIES);
  const hard = latest.filter(({ outcome }) => outcome === 'hard');
  const last = hard.at(-1);
  if (!last || latest.some(({ at, step }) => at > last.at && step >= last.step)) return undefined;
  return { ...PATH[last.step]!, count: hard.length, latest: latest.length };
}
