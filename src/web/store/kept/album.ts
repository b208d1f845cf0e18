// What a child has done in the album. Pictures go by the id of a bundled picture or of an own photo.
import * as z from 'zod/mini';
import { OUTCOMES, PATH } from '../../../coach/index.ts';
import { defineStore } from '../define.ts';
import { combined, union, unionByKey } from '../merge.ts';

/** Far more than the path looks back on. */
const KEPT_TRIES = 60;

const stepSchema = z.int().check(z.gte(0), z.lt(PATH.length));

const albumSchema = z.object({
  /** `Date.now()` when each picture was last solved. */
  pictures: z.record(z.string(), z.number()),
  tries: z.array(z.object({ at: z.number(), step: stepSchema, outcome: z.enum(OUTCOMES) })),
});

export type Album = z.infer<typeof albumSchema>;

export const mergeAlbums = (one: Album, other: Album): Album => ({
  pictures: unionByKey(one.pictures, other.pictures, Math.max),
  tries: union(one.tries, other.tries, (a, b) => a.at - b.at).slice(-KEPT_TRIES),
});

export const album = defineStore<Album>({
  key: 'album',
  scope: 'player',
  version: 1,
  schema: albumSchema,
  initial: { pictures: {}, tries: [] },
  merge: combined(mergeAlbums),
  isWork: true,
});

/** A photo that has been deleted is no longer in the album. */
export const pictureCount = ({ pictures }: Album, deletedPhotos: readonly string[]): number =>
  Object.keys(pictures).filter((id) => !deletedPhotos.includes(id)).length;
