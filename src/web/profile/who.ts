import { signal } from '@preact/signals';
import { intact, isRecord, stored } from '../platform/stored.ts';

/** The files in public/avatars. The first five have the colours of the tokens that Learn once gave. */
export const FACES = ['fox', 'lion', 'frog', 'elephant', 'owl', 'panda', 'pig', 'cat', 'rabbit', 'monkey'] as const;
export type Face = (typeof FACES)[number];

export interface Who {
  /** By these a backup finds its player again: one from each browser that the player began in. */
  readonly ids: readonly string[];
  /** Empty until the player gives one. */
  readonly name: string;
  readonly face: Face;
}

/** Nothing is stored for someone who plays alone, until they make a backup or someone joins them. */
export const who = stored<Who>('who', {
  version: 1,
  initial: { ids: [], name: '', face: 'fox' },
  read(data) {
    intact(isRecord(data) && Array.isArray(data.ids) && typeof data.name === 'string');
    intact(FACES.includes(data.face as Face));
    return data as unknown as Who;
  },
});

export const faceUrl = ({ face }: Pick<Who, 'face'>): string => `./avatars/${face}.svg`;

/** Whether "Who is playing?" is showing. */
export const playersOpen = signal(false);
