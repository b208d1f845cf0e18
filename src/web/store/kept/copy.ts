import * as z from 'zod/mini';
import { defineStore } from '../define.ts';
import { latest, latestOfEach } from '../merge.ts';

const copySchema = z.object({
  /** This device's own, and the key that all the player's devices share. Both are base64url. */
  token: z.string(),
  key: z.string(),
  /** With the key, it gives the invite. Dropping a device changes it. */
  salt: z.string(),
  /** How many devices the copy had when it was last asked. */
  devices: z.int(),
  /** For each part, its tag on the server and its fingerprint here, when the two last held the same. */
  agreed: z.record(z.string(), z.object({ tag: z.optional(z.string()), fingerprint: z.optional(z.string()) })),
  /** Another device did this, so no copy is made again unless the player asks. */
  ended: z.optional(z.enum(['dropped', 'erased'])),
});

export type Copy = z.infer<typeof copySchema>;

/** This device's way into the player's encrypted copy on the server. */
export const copy = defineStore({
  key: 'copy',
  scope: 'player',
  version: 1,
  schema: z.nullable(copySchema),
  initial: null,
  merge: latest,
  staysHere: true,
});

/** The keys of the archives that the player has agreed to have in their copy. */
export const copiedArchives = defineStore({
  key: 'copy.archives',
  scope: 'player',
  version: 1,
  schema: z.record(z.string(), z.boolean()),
  initial: {},
  merge: latestOfEach,
});
