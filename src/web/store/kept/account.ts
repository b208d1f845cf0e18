import * as z from 'zod/mini';
import { defineStore } from '../define.ts';
import { latestOfEach } from '../merge.ts';

/**
 * The player's accounts on the server, by token. Two devices may each have made one before they met. All are kept
 * until the server has made them one.
 */
export const accounts = defineStore({
  key: 'accounts',
  scope: 'player',
  version: 1,
  schema: z.record(z.string(), z.object({ name: z.nullable(z.string()) })),
  initial: {},
  merge: latestOfEach,
  // It may be all that a teacher has of their class.
  isWork: true,
});
