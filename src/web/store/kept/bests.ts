import * as z from 'zod/mini';
import { compareResults, type Measure } from '../../../scoring/index.ts';
import { defineStore } from '../define.ts';
import { combined, greater, unionByKey } from '../merge.ts';

/** `at` is `Date.now()` when it was set. */
const best = z.object({ timeMs: z.number().check(z.gt(0)), moves: z.int().check(z.gt(0)), at: z.number() });

export type Best = z.infer<typeof best>;
export type Bests = Readonly<Record<Measure, Best>>;

export function bestOfBoth(one: Bests, other: Bests): Bests {
  const better = (by: Measure): Best => greater(one[by], other[by], (a, b) => compareResults(by, b, a) || b.at - a.at);
  return { time: better('time'), moves: better('moves') };
}

/** Play's bests, by size. */
export const bests = defineStore<Record<string, Bests>>({
  key: 'bests',
  scope: 'player',
  version: 1,
  schema: z.record(z.string(), z.object({ time: best, moves: best })),
  initial: {},
  merge: combined((one, other) => unionByKey(one, other, bestOfBoth)),
  isWork: true,
});
