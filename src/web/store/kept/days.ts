// What a player has done on the Today page, day by day.
import * as z from 'zod/mini';
import { defineStore } from '../define.ts';
import { combined, greater, unionByKey } from '../merge.ts';

export const PARTS = ['picture', 'riddle', 'board'] as const;
export type Part = (typeof PARTS)[number];

const result = z.object({
  moves: z.int(),
  /** `Date.now()` at the win. */
  at: z.number(),
  /** Only the 4×4 has a clock. */
  timeMs: z.optional(z.number()),
  hinted: z.optional(z.boolean()),
});

export type PartResult = z.infer<typeof result>;
export type DayResults = Partial<Record<Part, PartResult>>;
type Days = Record<string, DayResults>;

/** The first win stands, since a later one is on a puzzle already known. */
const earlier = (one: PartResult, other: PartResult): PartResult => greater(one, other, (a, b) => b.at - a.at);

const mergeDays = (one: Days, other: Days): Days => unionByKey(one, other, (a, b) => unionByKey(a, b, earlier));

/** By the UTC day, as 2030-01-31. */
export const days = defineStore<Days>({
  key: 'days',
  scope: 'player',
  version: 1,
  schema: z.record(
    z.string(),
    z.object({ picture: z.optional(result), riddle: z.optional(result), board: z.optional(result) }),
  ),
  initial: {},
  merge: combined(mergeDays),
  isWork: true,
});

export function noteWin(day: string, part: Part, won: Omit<PartResult, 'at'>): void {
  days.update((old) => (old[day]?.[part] ? old : mergeDays(old, { [day]: { [part]: { ...won, at: Date.now() } } })));
}
