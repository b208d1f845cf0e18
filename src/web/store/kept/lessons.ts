// What a child has done in Learn, and the checks that stored or imported progress must pass.
import * as z from 'zod/mini';
import { defineStore } from '../define.ts';
import { combined, union, unionByKey } from '../merge.ts';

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

const PROGRESS = z.object({
  levels: z.record(z.string(), LEVEL),
  results: z.array(RESULT),
});

export type Result = z.infer<typeof RESULT>;
export type Progress = Readonly<z.infer<typeof PROGRESS>>;

export type Level = z.infer<typeof LEVEL>;

const bestLevel = (one: Level, other: Level): Level => ({
  stars: Math.max(one.stars, other.stars),
  unaided: one.unaided || other.unaided,
});

export const lessons = defineStore<Progress>({
  key: 'lessons',
  scope: 'player',
  version: 2,
  schema: PROGRESS,
  initial: { levels: {}, results: [] },
  merge: combined((one, other) => ({
    levels: unionByKey(one.levels, other.levels, bestLevel),
    results: union(one.results, other.results, (a, b) => a.at - b.at),
  })),
  isWork: true,
});

export const withLevel = (progress: Progress, lesson: string, level: Level): Progress => ({
  ...progress,
  levels: unionByKey(progress.levels, { [lesson]: level }, bestLevel),
});
