import * as z from 'zod/mini';
import { isMarathonLength, MODES } from '../../../scoring/discipline.ts';
import { TRIMS } from '../../../scoring/index.ts';
import { defineStore } from '../define.ts';
import { latest, latestOfEach } from '../merge.ts';
import { sizeSchema } from './chosen-size.ts';

/** Percentages of the room that the board may take. With hover, a smaller board is less far for the hand to go. */
export const ZOOMS = [40, 60, 80, 100];

export const zoom = defineStore<number>({
  key: 'speed.zoom',
  scope: 'player',
  version: 1,
  schema: z.literal(ZOOMS),
  initial: 100,
  merge: latest,
});

export const options = defineStore({
  key: 'speed.options',
  scope: 'player',
  version: 1,
  schema: z.object({ trim: z.enum(TRIMS), ghost: z.boolean() }),
  initial: { trim: 'one', ghost: false },
  merge: latestOfEach,
});

const choiceSchema = z.object({
  size: sizeSchema,
  mode: z.enum(MODES),
  marathonBoards: z.number().check(z.refine(isMarathonLength)),
  /** The phase last drilled. Version 1 has none. */
  phase: z.optional(z.string()),
});

export type Choice = Readonly<z.infer<typeof choiceSchema>>;

export const choice = defineStore<Choice>({
  key: 'speed.choice',
  scope: 'tab',
  version: 2,
  schema: choiceSchema,
  initial: { size: '4x4', mode: 'single', marathonBoards: 5 },
  merge: latest,
});

/** The id of the session that new solves go to. Sessions themselves are part of the history, and `-` is the first. */
export const chosenSession = defineStore({
  key: 'speed.session',
  scope: 'tab',
  version: 1,
  schema: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  initial: '-',
  merge: latest,
  staysHere: true,
});

/** Solves on their way to the history: see `views/speed/history/journal.ts`, which replays each before filing it. */
export const journal = defineStore<readonly { id: string }[]>({
  key: 'speed.journal',
  scope: 'player',
  version: 2,
  schema: z.array(z.looseObject({ id: z.string() })),
  initial: [],
  merge: latest,
  staysHere: true,
});
