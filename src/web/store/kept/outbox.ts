import * as z from 'zod/mini';
import type { OutboxItem } from '../../../api/outbox.ts';
import { defineStore } from '../define.ts';
import { combined, union } from '../merge.ts';

const item = z.object({
  kind: z.string(),
  id: z.string(),
  token: z.optional(z.string()),
  request: z.object({ method: z.string(), path: z.string(), body: z.optional(z.looseObject({})) }),
  answerField: z.optional(z.string()),
  urgentForMs: z.optional(z.number()),
});

/** Each item carries its own token, so it goes whoever is playing. */
export const outboxItems = defineStore<readonly OutboxItem[]>({
  key: 'unsent',
  scope: 'browser',
  version: 1,
  schema: z.array(item),
  initial: [],
  merge: combined((one, other) => union(one, other)),
});
