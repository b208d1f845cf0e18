// What a child has done on the journey, beside the pictures in `album` and the levels in `lessons`.
import * as z from 'zod/mini';
import { OUTCOMES } from '../../../coach/index.ts';
import { defineStore } from '../define.ts';
import { combined, union, unionByKey } from '../merge.ts';
import type { Progress } from './lessons.ts';

/** Months of play, for the parents' page. */
const KEPT_RIDDLE_TRIES = 600;
const KEPT_LESSON_TRIES = 20;

const count = z.int().check(z.gte(0));
const ended = { at: z.number(), id: z.string(), outcome: z.enum(OUTCOMES) };

const schema = z.object({
  /** The best for each shipped riddle that has been solved. */
  stars: z.record(z.string(), z.int().check(z.gte(1), z.lte(3))),
  /** The letters of the animals that have been brought home. */
  animals: z.array(z.string()),
  riddles: z.array(z.object({ ...ended, step: count, tested: z.optional(count), alone: z.boolean() })),
  lessons: z.array(z.object(ended)),
});

export type Journey = z.infer<typeof schema>;

const byDate = (a: { at: number }, b: { at: number }): number => a.at - b.at;

const mergeJourneys = (one: Journey, other: Journey): Journey => ({
  stars: unionByKey(one.stars, other.stars, Math.max),
  animals: union(one.animals, other.animals),
  riddles: union(one.riddles, other.riddles, byDate).slice(-KEPT_RIDDLE_TRIES),
  lessons: union(one.lessons, other.lessons, byDate).slice(-KEPT_LESSON_TRIES),
});

export const journey = defineStore<Journey>({
  key: 'journey',
  scope: 'player',
  version: 1,
  schema,
  initial: { stars: {}, animals: [], riddles: [], lessons: [] },
  merge: combined(mergeJourneys),
  isWork: true,
});

export function addToJourney(gained: Partial<Journey>): void {
  journey.update((old) => mergeJourneys(old, { ...journey.initial, ...gained }));
}

export const totalStars = ({ levels }: Progress, { stars }: Journey): number =>
  [...Object.values(levels).map((level) => level.stars), ...Object.values(stars)].reduce((sum, each) => sum + each, 0);
