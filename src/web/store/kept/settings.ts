import * as z from 'zod/mini';
import { DIRECTIONS, MIXES } from '../../../puzzle/index.ts';
import { SCHEMES, USUAL } from '../../platform/preferences.ts';
import { defineStore } from '../define.ts';
import { latestOfEach } from '../merge.ts';

export const THEMES = ['system', 'light', 'dark', 'wood'] as const;
export const ANIMATIONS = ['smooth', 'quick', 'off'] as const;

/** A setting that is missing or damaged has its default, and costs no other. */
const schema = z.object({
  /** Missing until the player chooses. Until then it is the browser's. */
  language: z.catch(z.optional(z.string()), undefined),
  theme: z.catch(z.enum(THEMES), 'system'),
  scheme: z.catch(z.enum(SCHEMES), USUAL.scheme),
  animation: z.catch(z.enum(ANIMATIONS), 'smooth'),
  sound: z.catch(z.boolean(), USUAL.sound),
  /** Missing until the player chooses. Until then only a child's own pages speak. */
  readAloud: z.catch(z.optional(z.boolean()), undefined),
  showsClock: z.catch(z.boolean(), true),
  /** Play shows slides beside the moves. */
  countsSlides: z.catch(z.boolean(), false),
  /** What Start deals. */
  mix: z.catch(z.enum(MIXES), 'full'),
  hover: z.catch(z.boolean(), USUAL.hover),
  moveKeys: z.catch(z.record(z.enum(DIRECTIONS), z.string()), USUAL.moveKeys),
  reversed: z.catch(z.boolean(), USUAL.reversed),
  letterKeys: z.catch(z.boolean(), USUAL.letterKeys),
  /** The player has been told that a hint ends ranking. */
  knowsPracticeRule: z.catch(z.boolean(), false),
  /** The player has been told that the browser may erase what it saved. */
  knowsStorageRisk: z.catch(z.boolean(), false),
});

export type Settings = Readonly<z.infer<typeof schema>>;

export const settings = defineStore<Settings>({
  key: 'settings',
  scope: 'player',
  version: 1,
  schema,
  initial: schema.parse({}),
  merge: latestOfEach,
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}

/** What each chosen key typed when it was chosen, for browsers that do not tell their layout. */
export const chosenKeys = defineStore({
  key: 'key-names',
  scope: 'player',
  version: 1,
  schema: z.record(z.string(), z.string()),
  initial: {},
  merge: latestOfEach,
});

export const hintChoice = defineStore({
  key: 'hints',
  scope: 'player',
  version: 1,
  schema: z.object({ shortest: z.boolean() }),
  initial: { shortest: false },
  merge: latestOfEach,
});
