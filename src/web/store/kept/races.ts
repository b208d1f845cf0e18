import * as z from 'zod/mini';
import { defineGames } from '../games.ts';

/** The player's moves in their latest races, by race. The server has the boards and the results. */
export const raceGames = defineGames({
  key: 'race-games',
  version: 1,
  facts: z.object({ refusal: z.optional(z.enum(['tooLate', 'refused'])) }),
  staysHere: true,
});
