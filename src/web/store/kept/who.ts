import * as z from 'zod/mini';
import { defineStore } from '../define.ts';
import { latestOfEach, union } from '../merge.ts';

/** The files in public/avatars. The first five have the colours of the tokens that Learn once gave. */
export const FACES = ['fox', 'lion', 'frog', 'elephant', 'owl', 'panda', 'pig', 'cat', 'rabbit', 'monkey'] as const;
export type Face = (typeof FACES)[number];

const schema = z.object({
  /** Only a shared id says that two players are one. There is one from each browser that the player began in. */
  ids: z.array(z.string()),
  /** Empty until the player gives one. */
  name: z.string(),
  face: z.enum(FACES),
});

export type Who = Readonly<z.infer<typeof schema>>;

/** Nothing is stored for someone who plays alone, until they have a backup or a copy, or someone joins them. */
export const who = defineStore<Who>({
  key: 'who',
  scope: 'player',
  version: 1,
  schema,
  initial: { ids: [], name: '', face: 'fox' },
  merge: {
    stamp: latestOfEach.stamp,
    join(one, other, initial) {
      const { data, stamps } = latestOfEach.join(one, other, initial);
      return { data: { ...data, ids: union(one.data.ids, other.data.ids) }, stamps };
    },
  },
});

export const faceUrl = ({ face }: Pick<Who, 'face'>): string => `./avatars/${face}.svg`;
