import * as z from 'zod/mini';
import { defineStore } from '../define.ts';
import { combined, compareContent, greater, latest, unionByKey } from '../merge.ts';

type Keys = Record<string, string>;

export const newestKeys = (one: Keys, other: Keys): Keys =>
  unionByKey(one, other, (a, b) => greater(a, b, compareContent));

const byId = { version: 1, schema: z.record(z.string(), z.string()), initial: {} };

/** By class: the keys that encrypt pupils' collections. A teacher's travel with them, and a tablet's stay on it. */
export const taughtKeys = defineStore<Keys>({
  ...byId,
  key: 'taught-keys',
  scope: 'player',
  merge: combined(newestKeys),
});
export const heardKeys = defineStore<Keys>({
  ...byId,
  key: 'class-keys',
  scope: 'browser',
  merge: combined(newestKeys),
});

/** By member: a fingerprint of the collection when the server last had all of it. */
export const sentCollections = defineStore<Keys>({
  ...byId,
  key: 'sent-collections',
  scope: 'player',
  merge: latest,
  staysHere: true,
});
