// What a child has done in the album. Pictures go by the id of a bundled picture or of an own photo.
import * as z from 'zod/mini';
import { OUTCOMES, PATH } from '../../coach/index.ts';
import { stored } from '../platform/stored.ts';

/** Far more than the path looks back on. */
const KEPT_TRIES = 60;

export const stepSchema = z.int().check(z.gte(0), z.lt(PATH.length));

export const albumSchema = z.object({
  /** `Date.now()` when each picture was last solved. */
  pictures: z.record(z.string(), z.number()),
  tries: z.array(z.object({ at: z.number(), step: stepSchema, outcome: z.enum(OUTCOMES) })),
});

export type Album = z.infer<typeof albumSchema>;

export const album = stored<Album>('album', {
  version: 1,
  initial: { pictures: {}, tries: [] },
  read: (data) => albumSchema.parse(data),
});

/** Puts two albums together, without doubles. */
export function mergeAlbums(one: Album, other: Album): Album {
  const pictures = [...Object.entries(one.pictures), ...Object.entries(other.pictures)].sort((a, b) => a[1] - b[1]);
  const tries = new Map([...one.tries, ...other.tries].map((each) => [each.at, each]));
  return {
    pictures: Object.fromEntries(pictures),
    tries: [...tries.values()].sort((a, b) => a.at - b.at).slice(-KEPT_TRIES),
  };
}
