// What a child has done in Learn, and the checks that stored or imported progress must pass.
import * as z from 'zod/mini';
import { defineStore } from '../define.ts';
import { combined, greater, union, unionByKey } from '../merge.ts';

const LATEST_DATE = 8.64e15;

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

export const PROGRESS = z.object({
  levels: z.record(z.string(), LEVEL),
  results: z.array(RESULT),
  /** Damage here must not cost the child their stars. */
  unfinished: z.optional(z.catch(z.record(z.string(), PLACE), {})),
});

export type Result = z.infer<typeof RESULT>;
export type Place = z.infer<typeof PLACE>;
export type Progress = Readonly<z.infer<typeof PROGRESS>>;

type Level = z.infer<typeof LEVEL>;

const bestLevel = (one: Level, other: Level): Level => ({
  stars: Math.max(one.stars, other.stars),
  unaided: one.unaided || other.unaided,
});

const furtherPlace = (one: Place, other: Place): Place =>
  greater(one, other, (a, b) => a.boards.length - b.boards.length);

export const lessons = defineStore<Progress>({
  key: 'lessons',
  scope: 'player',
  version: 1,
  schema: PROGRESS,
  initial: { levels: {}, results: [] },
  merge: combined((one, other) => ({
    levels: unionByKey(one.levels, other.levels, bestLevel),
    results: union(one.results, other.results, (a, b) => a.at - b.at),
    unfinished: unionByKey(one.unfinished ?? {}, other.unfinished ?? {}, furtherPlace),
  })),
  isWork: true,
});

/** A place on a later board stays, so a tab that was left behind cannot take the child back. */
export function withPlace(progress: Progress, lesson: string, place: Place): Progress {
  const old = progress.unfinished?.[lesson];
  const further = old?.boards && old.boards.length > place.boards.length;
  return further ? progress : { ...progress, unfinished: { ...progress.unfinished, [lesson]: place } };
}

export function withoutPlace(progress: Progress, lesson: string): Progress {
  const { [lesson]: _finished, ...unfinished } = progress.unfinished ?? {};
  return { ...progress, unfinished };
}

export const withLevel = (progress: Progress, lesson: string, level: Level): Progress => ({
  ...progress,
  levels: unionByKey(progress.levels, { [lesson]: level }, bestLevel),
});

export const totalStars = ({ levels }: Progress): number =>
  Object.values(levels).reduce((sum, { stars }) => sum + stars, 0);
