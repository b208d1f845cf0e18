// What a child has done in Learn, and the checks that stored or imported progress must pass.
import * as z from 'zod/mini';
import { stored } from '../platform/stored.ts';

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

export const lessons = stored<Progress>('lessons', {
  version: 1,
  initial: { levels: {}, results: [] },
  read: (data) => PROGRESS.parse(data),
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

export function withLevel(progress: Progress, lesson: string, level: z.infer<typeof LEVEL>): Progress {
  const old = Object.hasOwn(progress.levels, lesson) ? progress.levels[lesson]! : level;
  const best = { stars: Math.max(old.stars, level.stars), unaided: old.unaided || level.unaided };
  return { ...progress, levels: { ...progress.levels, [lesson]: best } };
}

/** Keeps the best of both, without doubles. */
export function mergeProgress(here: Progress, incoming: Progress): Progress {
  const results = new Map([...incoming.results, ...here.results].map((one) => [`${one.at} ${one.lesson}`, one]));
  let merged = here;
  for (const [lesson, place] of Object.entries(incoming.unfinished ?? {})) {
    if (!here.unfinished?.[lesson] && !here.levels[lesson]) merged = withPlace(merged, lesson, place);
  }
  for (const [lesson, level] of Object.entries(incoming.levels)) merged = withLevel(merged, lesson, level);
  return { ...merged, results: [...results.values()].sort((a, b) => a.at - b.at) };
}

export const totalStars = ({ levels }: Progress): number =>
  Object.values(levels).reduce((sum, { stars }) => sum + stars, 0);
