import type { Slide } from '../../puzzle/index.ts';
import {
  type Advice,
  adviseOn,
  type Found,
  inventRiddle,
  type Riddle,
  riddleOfSeed,
  type Wish,
} from '../../riddles/index.ts';
import { serve } from '../platform/worker.ts';

const now = (): number => performance.now();

/** About 70 MB. A link may hold any riddle, and a phone has to bear the search. */
const LIMITS = { positions: 1_000_000, timeMs: 3000, now };

const tasks = {
  advise: async ({ riddle, slides }: { riddle: Riddle; slides: Slide[] }): Promise<Advice> =>
    adviseOn(riddle, slides, LIMITS),
  invent: async (wish: Pick<Wish, 'lookAhead' | 'worlds'>): Promise<Found> =>
    inventRiddle({ ...wish, random: Math.random, now }),
  ofDay: async (day: string): Promise<Found> => riddleOfSeed(day),
};

export type RiddleTasks = typeof tasks;

serve(tasks);
