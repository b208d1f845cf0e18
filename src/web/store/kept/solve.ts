import * as z from 'zod/mini';
import { MAX_SIDE, MIN_SIDE } from '../../../puzzle/index.ts';
import { defineStore } from '../define.ts';
import { latest } from '../merge.ts';

const answerSchema = z.object({
  /** The address of the question. */
  href: z.string().check(z.startsWith('#/solve?')),
  /** In notation. */
  moves: z.string(),
  optimal: z.boolean(),
  atLeast: z.int(),
  index: z.int(),
  finished: z.boolean(),
});
const schema = z.object({
  /** The latest first. */
  answers: z.array(answerSchema),
  /** The view was left in the editor. */
  editing: z.boolean(),
});

export type KeptAnswer = z.infer<typeof answerSchema>;

export const keptAnswers = defineStore({
  key: 'solve',
  scope: 'player',
  version: 1,
  schema,
  initial: { answers: [], editing: true },
  merge: latest,
});

const side = z.int().check(z.gte(MIN_SIDE), z.lte(MAX_SIDE));
/** JSON has null for an empty cell. */
const cell = z.pipe(
  z.nullable(z.int().check(z.gte(0))),
  z.transform((tile) => tile ?? undefined),
);
const draftSchema = z
  .object({ width: side, height: side, cells: z.readonly(z.array(cell)) })
  .check(z.refine(({ width, height, cells }) => cells.length === width * height));

/** A board that is being copied comes back after a reload, until it has been answered. */
export const keptDraft = defineStore({
  key: 'solve-draft',
  scope: 'player',
  version: 1,
  schema: z.nullable(draftSchema),
  initial: null,
  merge: latest,
});
