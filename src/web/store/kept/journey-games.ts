// The pictures, lessons and riddles that are under way.
import * as z from 'zod/mini';
import { defineGames } from '../games.ts';

const count = z.int().check(z.gte(0));

export const pictureFacts = z.object({ step: count, guided: z.boolean(), hints: count });
export type PictureFacts = z.infer<typeof pictureFacts>;

export const pictureGames = defineGames({ key: 'picture-games', version: 1, facts: pictureFacts });

/** `moves` leaves out what was taken back. */
export const playedRound = z.object({
  start: z.string(),
  moves: z.string().check(z.regex(/^[UDLR]*$/)),
  helped: z.boolean(),
});

const lessonFacts = z.object({
  /** The rounds before the one in hand. */
  earlier: z.array(playedRound),
  /** How many tries at the lesson's boards were left or started again. */
  tries: count,
});
export type LessonFacts = z.infer<typeof lessonFacts>;

/** By lesson. One of them is about a board that cannot be solved. */
export const lessonGames = defineGames({ key: 'lesson-games', version: 1, facts: lessonFacts, mayBeUnsolvable: true });

const riddleFacts = z.object({
  guided: z.boolean(),
  /** Only for a riddle that the journey has invented. */
  invented: z.optional(z.object({ fewest: count, lookAhead: count, isLuckProof: z.boolean() })),
});
export type RiddleGameFacts = z.infer<typeof riddleFacts>;

/** By the id of a shipped riddle, and otherwise by its text. */
export const riddleGames = defineGames({ key: 'riddle-games', version: 1, facts: riddleFacts });
