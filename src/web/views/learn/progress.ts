// What a child has done, and the checks that stored or imported progress must pass.
import * as z from 'zod/mini';
import { LESSONS, type Lesson, type LessonId } from '../../../coach/index.ts';
import { printable } from '../../../puzzle/index.ts';

export const PROGRESS_VERSION = 1;
export const MAX_NAME_LENGTH = 20;
export const COLOUR_COUNT = 5;

const LATEST_DATE = 8.64e15;

export const cleanName = (name: string): string => [...printable(name, ' ').trim()].slice(0, MAX_NAME_LENGTH).join('');

export const sameName = (one: string, other: string): boolean =>
  one !== '' && one.localeCompare(other, undefined, { sensitivity: 'accent' }) === 0;

const whole = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));

const LEVEL = z.object({
  stars: whole(1, 3),
  /** It has been finished at least once with no hint and no Show me. */
  unaided: z.boolean(),
});

/** One board played without guidance. `at` is in milliseconds since 1970, and `par` is the fewest moves. */
const RESULT = z.object({
  lesson: z.string(),
  at: whole(0, LATEST_DATE),
  moves: whole(1, 1e9),
  par: whole(1, 1e9),
  helped: z.boolean(),
});

/** A level under way: its boards so far, and how many tries at them were left or started again. */
const PLACE = z.object({
  boards: z.array(z.object({ start: z.string(), moves: z.string().check(z.regex(/^[UDLR]*$/)), helped: z.boolean() })),
  tries: whole(0, 1e9),
});

const PROFILE = z.object({
  id: z.string(),
  /** Empty until the child gives one. */
  name: z.pipe(z.string(), z.transform(cleanName)),
  colour: whole(0, COLOUR_COUNT - 1),
  readAloud: z.boolean(),
  levels: z.record(z.string(), LEVEL),
  results: z.array(RESULT),
  /** Damage here must not cost the child their stars. */
  unfinished: z.optional(z.catch(z.record(z.string(), PLACE), {})),
});

export const PROFILES = z.array(PROFILE).check(z.minLength(1));

export type LevelRecord = z.infer<typeof LEVEL>;
export type Result = z.infer<typeof RESULT>;
export type Place = z.infer<typeof PLACE>;
export type Profile = Readonly<z.infer<typeof PROFILE>>;

/** A place on a later board stays, so a tab that was left behind cannot take the child back. */
export function withPlace(profile: Profile, lesson: string, place: Place): Profile {
  const old = profile.unfinished?.[lesson];
  const further = old?.boards && old.boards.length > place.boards.length;
  return further ? profile : { ...profile, unfinished: { ...profile.unfinished, [lesson]: place } };
}

export function withoutPlace(profile: Profile, lesson: string): Profile {
  const { [lesson]: _finished, ...unfinished } = profile.unfinished ?? {};
  return { ...profile, unfinished };
}

export function withLevel(profile: Profile, lesson: string, level: LevelRecord): Profile {
  const old = Object.hasOwn(profile.levels, lesson) ? profile.levels[lesson]! : level;
  const best = { stars: Math.max(old.stars, level.stars), unaided: old.unaided || level.unaided };
  return { ...profile, levels: { ...profile.levels, [lesson]: best } };
}

function mergeProfile(here: Profile, incoming: Profile): Profile {
  const results = new Map([...incoming.results, ...here.results].map((one) => [`${one.at} ${one.lesson}`, one]));
  let merged = here;
  for (const [lesson, place] of Object.entries(incoming.unfinished ?? {})) {
    if (!here.unfinished?.[lesson] && !here.levels[lesson]) merged = withPlace(merged, lesson, place);
  }
  for (const [lesson, level] of Object.entries(incoming.levels)) merged = withLevel(merged, lesson, level);
  return {
    ...merged,
    name: here.name || incoming.name,
    results: [...results.values()].sort((a, b) => a.at - b.at),
  };
}

const isBlank = ({ name, levels, results, unfinished }: Profile): boolean =>
  name === '' && results.length === 0 && Object.keys({ ...levels, ...unfinished }).length === 0;

/**
 * Adds imported profiles. A child who is in both, by id or else by name, keeps the best of each, so importing never
 * loses anything. Two children who share a name in the file stay two.
 */
export function mergeProfiles(here: readonly Profile[], incoming: readonly Profile[]): Profile[] {
  const merged = new Map(here.map((profile) => [profile.id, profile]));
  const unclaimed = new Set(here.filter(({ id }) => !incoming.some((profile) => profile.id === id)));
  for (const profile of incoming) {
    const known = merged.get(profile.id) ?? [...unclaimed].find(({ name }) => sameName(name, profile.name));
    if (known) unclaimed.delete(known);
    merged.set((known ?? profile).id, known ? mergeProfile(known, profile) : profile);
  }
  return [...merged.values()].filter((profile) => !isBlank(profile));
}

export const starsAt = ({ levels }: Profile, { id }: Lesson): number => levels[id]?.stars ?? 0;
export const totalStars = (profile: Profile): number => LESSONS.reduce((sum, one) => sum + starsAt(profile, one), 0);
export const levelsDone = (profile: Profile): number => LESSONS.filter((one) => starsAt(profile, one) > 0).length;

/** The level after the furthest one finished, or else the first that was skipped. None once all are done. */
export function nextLesson(profile: Profile): Lesson<LessonId> | undefined {
  const furthest = LESSONS.findLastIndex((lesson) => starsAt(profile, lesson) > 0);
  return LESSONS[furthest + 1] ?? LESSONS.find((lesson) => starsAt(profile, lesson) === 0);
}
