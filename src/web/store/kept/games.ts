import * as z from 'zod/mini';
import { DISPLAYS } from '../../../api/index.ts';
import { MODES } from '../../../scoring/discipline.ts';
import { MEASURES } from '../../../scoring/index.ts';
import { defineStore } from '../define.ts';
import { defineGames, progressSchema } from '../games.ts';
import { latest } from '../merge.ts';

/** What has happened to each game since its store was last written, by that store's key and the game's id. */
export const latestMoves = defineStore({
  key: 'latest-moves',
  scope: 'player',
  version: 1,
  schema: z.record(
    z.string(),
    z.record(z.string(), z.extend(progressSchema, { after: z.string(), facts: z.unknown() })),
  ),
  initial: {},
  merge: latest,
  staysHere: true,
});

export const playFacts = z.object({
  /** Only a drawn board can set a record. */
  kind: z.enum(['drawn', 'given']),
  ticket: z.optional(z.object({ attemptId: z.string(), daily: z.optional(z.string()), token: z.optional(z.string()) })),
  /** The date whose 4×4 on the Today page this is. */
  day: z.optional(z.string()),
  /** Why there is no ticket. */
  whyPractice: z.optional(
    z.enum([
      'unreachable',
      'slow',
      'result-waiting',
      'daily-used',
      'rate-limited',
      'size',
      'no-server',
      'dropped',
      'mix',
    ]),
  ),
  /** The most helpful display used so far. */
  display: z.enum(DISPLAYS),
  /** Tiles moved by each kind of input. It changes in place, so that a move disturbs nothing that watches the rest. */
  inputs: z.record(z.string(), z.number()),
  /** The personal records that its win set. */
  records: z.optional(z.array(z.enum(MEASURES))),
});

export type PlayFacts = z.infer<typeof playFacts>;

export const playGames = defineGames({ key: 'play-games', version: 1, facts: playFacts });

/** The one of Play's games that a reload opens. */
export const openGame = defineStore({
  key: 'open-game',
  scope: 'tab',
  version: 1,
  schema: z.string(),
  initial: '',
  merge: latest,
});

/** By the id of the puzzle's link. */
export const receivedGames = defineGames({ key: 'received-games', version: 1, facts: z.object({}) });

const attemptFacts = z.object({
  /** The key of the discipline that was chosen. A pasted board may be of another size. */
  chosen: z.string(),
  mode: z.enum(MODES),
  practice: z.boolean(),
  /** These two are as in a solve. */
  at: z.optional(z.int()),
  carriedOn: z.optional(z.int()),
});

export type AttemptFacts = z.infer<typeof attemptFacts>;

export const speedAttempts = defineGames({ key: 'speed.attempts', version: 1, facts: attemptFacts });
