import * as z from 'zod/mini';
import type { ApiError } from '../../../api/index.ts';
import type { Delivery } from '../../../api/ranked/device.ts';
import { defineStore } from '../define.ts';
import { latest } from '../merge.ts';

/** A start of the daily board whose answer has not come. */
export const dailyStart = defineStore({
  key: 'daily-start',
  scope: 'player',
  version: 1,
  schema: z.nullable(z.object({ key: z.string(), day: z.int() })),
  initial: null,
  merge: latest,
  staysHere: true,
});

/** Of a refusal's error, only the code and the values outlast a reload. */
export type Noted = (
  | Exclude<Delivery, { state: 'refused' }>
  | { readonly state: 'refused'; readonly error: Pick<ApiError, 'code' | 'values'> }
) & { readonly attemptId: string };

/** The server's answers are kept as they came. */
const noted = z.union([
  z.object({ attemptId: z.string(), state: z.literal('kept') }),
  z.object({ attemptId: z.string(), state: z.literal('ranked'), answer: z.looseObject({}), late: z.boolean() }),
  z.object({ attemptId: z.string(), state: z.literal('refused'), error: z.looseObject({}) }),
]);

/** What became of the latest ranked results. Whoever is playing when an answer comes notes it. */
export const deliveries = defineStore({
  key: 'deliveries',
  scope: 'browser',
  version: 1,
  schema: z.array(noted) as z.ZodMiniType<readonly Noted[]>,
  initial: [],
  merge: latest,
});
