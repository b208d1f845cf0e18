import * as z from 'zod/mini';
import { DISPLAYS } from '../../../api/index.ts';
import { KEY_BYTES } from '../../../game/sent/puzzle.ts';
import { defineStore } from '../define.ts';
import { combined, latest, latestOfEach, union } from '../merge.ts';

const cataloguePicture = z.object({
  kind: z.literal('catalogue'),
  id: z.string(),
  title: z.string(),
  credit: z.string(),
  /** Missing in a choice that the first release stored. */
  category: z.optional(z.string()),
  /** Relative to the page. */
  url: z.string(),
});

/** `croppedAt` makes a new crop count as a new picture. */
const ownPhoto = z.object({ kind: z.literal('photo'), id: z.string(), croppedAt: z.number() });

export type CataloguePicture = Readonly<z.infer<typeof cataloguePicture>>;
export type OwnPhoto = Readonly<z.infer<typeof ownPhoto>>;
export type ChosenPicture = CataloguePicture | OwnPhoto;

/** What the gallery shows, and what "Change picture" draws from. */
export type Shelf = 'all' | 'photos' | `category:${string}`;

const choiceSchema = z.object({
  display: z.enum(DISPLAYS),
  shelf: z.custom<Shelf>((shelf) => /^(all$|photos$|category:)/.test(String(shelf))),
  picture: z.optional(z.union([cataloguePicture, ownPhoto])),
  /** The shelf was chosen after the picture, so the next game takes its picture from there. */
  shelfIsNewer: z.optional(z.boolean()),
});

export type Choice = Readonly<z.infer<typeof choiceSchema>>;

export const choice = defineStore<Choice>({
  key: 'pictures',
  scope: 'tab',
  version: 1,
  schema: choiceSchema,
  initial: { display: 'numbers', shelf: 'all' },
  merge: latest,
});

/** The ids of the bundled pictures that this browser has seen the operator remove. */
export const removedPictures = defineStore<readonly string[]>({
  key: 'pictures.removed',
  scope: 'browser',
  version: 1,
  schema: z.array(z.string()),
  initial: [],
  merge: latest,
});

/** The ids of own photos that were deleted, so that no backup or copy brings one back. */
export const deletedPhotos = defineStore<string[]>({
  key: 'photos.deleted',
  scope: 'browser',
  version: 1,
  schema: z.array(z.string()),
  initial: [],
  merge: combined(union),
});

export const sentPhoto = z.object({
  key: z.array(z.int()).check(z.length(KEY_BYTES)),
  /** The own photo's id, and its crop and shape as they were sent. */
  photo: z.string(),
  print: z.string(),
  sentAt: z.number(),
});

/** The photos that the player has sent, by their id on the server. */
export const sentPhotos = defineStore({
  key: 'photos.sent',
  scope: 'player',
  version: 1,
  schema: z.record(z.string(), sentPhoto),
  initial: {},
  merge: latestOfEach,
});
