// A player's places in classes. They are three stores because each merges in its own way.
import * as z from 'zod/mini';
import type { Done } from '../../../api/friends/index.ts';
import { defineStore } from '../define.ts';
import { combined, latest, latestOfEach, unionByKey } from '../merge.ts';

/** The password is disguised. It lets the pupil in while the server is away. */
export const seatSchema = z.object({ member: z.string(), password: z.string() });

/** By class. Only signing in and leaving change it, so news that another device hears cannot undo a leaving. */
export const seats = defineStore({
  key: 'seats',
  scope: 'player',
  version: 1,
  schema: z.record(z.string(), seatSchema),
  initial: {},
  merge: latestOfEach,
  isWork: true,
});

const taskSchema = z.object({
  kind: z.enum(['lesson', 'picture', 'riddle']),
  id: z.string(),
  boards: z.array(z.string()),
  extra: z.optional(z.boolean()),
});

export const factsSchema = z.object({
  className: z.string(),
  /** The one that the pupil came in by, so that its link still finds the class after a change of code. */
  code: z.optional(z.string()),
  /** As the class list has it. */
  name: z.string(),
  tasks: z.array(taskSchema),
  /** The server has ended the sign-in, as a reset does. The seat's password then opens nothing. */
  signedOut: z.boolean(),
});

export type ClassFacts = z.infer<typeof factsSchema>;

/** By member: what the server last said. */
export const classFacts = defineStore({
  key: 'class-facts',
  scope: 'player',
  version: 1,
  schema: z.record(z.string(), factsSchema),
  initial: {},
  merge: latestOfEach,
});

export const doneSchema = z.record(z.string(), z.enum(['alone', 'hints']));

/** A task that was once done alone stays so. */
export const bestOf = (one: Done, other: Done): Done => unionByKey(one, other, (a, b) => (a === 'alone' ? a : b));

/** By member: every finished task, whether or not the server has heard of it. */
export const classWork = defineStore<Record<string, Done>>({
  key: 'class-work',
  scope: 'player',
  version: 1,
  schema: z.record(z.string(), doneSchema),
  initial: {},
  merge: combined((one, other) => unionByKey(one, other, bestOf)),
});

/** The pupil's turn is over, in every tab. */
export const turnEnded = defineStore({
  key: 'turn-ended',
  scope: 'player',
  version: 1,
  schema: z.boolean(),
  initial: false,
  merge: latest,
  staysHere: true,
});

/** The random key by which classes know this browser. Empty until it first asks for a class list. */
export const classDevice = defineStore({
  key: 'class-device',
  scope: 'browser',
  version: 1,
  schema: z.string(),
  initial: '',
  merge: latest,
});
