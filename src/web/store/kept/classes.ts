// A player's places in classes.
import * as z from 'zod/mini';
import { defineStore } from '../define.ts';
import { latest } from '../merge.ts';

const DONE = z.record(z.string(), z.enum(['alone', 'hints']));

const SEAT = z.object({
  classId: z.string(),
  className: z.string(),
  code: z.string(),
  member: z.string(),
  /** As the class list has it. */
  name: z.string(),
  /** Disguised. It lets the child in while the server is away. */
  password: z.string(),
  tasks: z.array(z.object({ kind: z.enum(['lesson', 'picture']), id: z.string(), boards: z.array(z.string()) })),
  /** What the server has, and what it has yet to hear. */
  done: DONE,
  unsent: DONE,
  /** The server no longer takes this player for the pupil, as after a reset. What is unsent waits for a sign-in. */
  signedOut: z.boolean(),
});

export type Seat = z.infer<typeof SEAT>;

export const seats = defineStore<readonly Seat[]>({
  key: 'classes',
  scope: 'player',
  version: 1,
  schema: z.array(SEAT),
  initial: [],
  merge: latest,
  isWork: true,
});
