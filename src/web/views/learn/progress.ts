// What a child has done, and the checks that stored or imported progress must pass.
import { LESSONS, type Lesson, type LessonId, type Skill } from '../../../coach/index.ts';
import { printable } from '../../../puzzle/index.ts';
import { intact, isRecord, isWhole } from '../../platform/stored.ts';

export const PROGRESS_VERSION = 1;
export const MAX_NAME_LENGTH = 20;
export const COLOUR_COUNT = 5;

export interface LevelRecord {
  readonly stars: number;
  /** It has been finished at least once without a hint. */
  readonly unaided: boolean;
}

/** One board played without guidance. */
export interface Result {
  readonly lesson: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly moves: number;
  readonly par: number;
  readonly helped: boolean;
}

export interface Profile {
  readonly id: string;
  /** Empty until the child gives one. */
  readonly name: string;
  readonly colour: number;
  readonly readAloud: boolean;
  readonly levels: Readonly<Record<string, LevelRecord>>;
  readonly results: readonly Result[];
}

export const cleanName = (name: string): string => [...printable(name, ' ').trim()].slice(0, MAX_NAME_LENGTH).join('');

const LATEST_DATE = 8.64e15;
function readLevel(data: unknown): LevelRecord {
  intact(isRecord(data) && isWhole(data.stars, 1, 3) && typeof data.unaided === 'boolean');
  return { stars: data.stars, unaided: data.unaided };
}

function readResult(data: unknown): Result {
  intact(isRecord(data));
  const { lesson, at, moves, par, helped } = data;
  intact(typeof lesson === 'string' && typeof helped === 'boolean');
  intact(isWhole(at, 0, LATEST_DATE) && isWhole(moves, 1, 1e9) && isWhole(par, 1, 1e9));
  return { lesson, at, moves, par, helped };
}

function readProfile(data: unknown): Profile {
  intact(isRecord(data));
  const { id, name, colour, readAloud, levels, results } = data;
  intact(typeof id === 'string' && typeof name === 'string' && typeof readAloud === 'boolean');
  intact(isWhole(colour, 0, COLOUR_COUNT - 1) && isRecord(levels) && Array.isArray(results));
  return {
    id,
    name: cleanName(name),
    colour,
    readAloud,
    levels: Object.fromEntries(Object.entries(levels).map(([lesson, level]) => [lesson, readLevel(level)])),
    results: results.map(readResult),
  };
}

/** Throws if the data is not a list of profiles. */
export function readProfiles(data: unknown): Profile[] {
  intact(Array.isArray(data) && data.length > 0);
  return data.map(readProfile);
}

export function withLevel(profile: Profile, lesson: string, level: LevelRecord): Profile {
  const old = Object.hasOwn(profile.levels, lesson) ? profile.levels[lesson]! : level;
  const best = { stars: Math.max(old.stars, level.stars), unaided: old.unaided || level.unaided };
  return { ...profile, levels: { ...profile.levels, [lesson]: best } };
}

function mergeProfile(here: Profile, incoming: Profile): Profile {
  const results = new Map([...incoming.results, ...here.results].map((one) => [`${one.at} ${one.lesson}`, one]));
  return {
    ...Object.entries(incoming.levels).reduce((profile, [lesson, level]) => withLevel(profile, lesson, level), here),
    name: here.name || incoming.name,
    results: [...results.values()].sort((a, b) => a.at - b.at),
  };
}

const isBlank = ({ name, levels, results }: Profile): boolean =>
  name === '' && results.length === 0 && Object.keys(levels).length === 0;

/** Adds imported profiles. A child who is in both keeps the best of each, so importing never loses anything. */
export function mergeProfiles(here: readonly Profile[], incoming: readonly Profile[]): Profile[] {
  const merged = new Map(here.filter((profile) => !isBlank(profile)).map((profile) => [profile.id, profile]));
  for (const profile of incoming) {
    const known = merged.get(profile.id);
    merged.set(profile.id, known ? mergeProfile(known, profile) : profile);
  }
  return [...merged.values()];
}

export const starsAt = ({ levels }: Profile, { id }: Lesson): number => levels[id]?.stars ?? 0;
export const totalStars = (profile: Profile): number => LESSONS.reduce((sum, one) => sum + starsAt(profile, one), 0);
export const levelsDone = (profile: Profile): number => LESSONS.filter((one) => starsAt(profile, one) > 0).length;

/** The level after the furthest one finished, or else the first that was skipped. None once all are done. */
export function nextLesson(profile: Profile): Lesson<LessonId> | undefined {
  const furthest = LESSONS.findLastIndex((lesson) => starsAt(profile, lesson) > 0);
  return LESSONS[furthest + 1] ?? LESSONS.find((lesson) => starsAt(profile, lesson) === 0);
}

export interface Mastery {
  readonly stage: 'new' | 'learning' | 'mastered';
  /** How many of the skill's levels have been finished without a hint, and how many it has. */
  readonly unaided: number;
  readonly levels: number;
}

export function masteryOf({ levels }: Profile, skill: Skill): Mastery {
  const records = LESSONS.filter((lesson) => lesson.skill === skill).map(({ id }) => levels[id]);
  const unaided = records.filter((record) => record?.unaided).length;
  const stage = unaided === records.length ? 'mastered' : records.some(Boolean) ? 'learning' : 'new';
  return { stage, unaided, levels: records.length };
}
