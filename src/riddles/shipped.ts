import { CHOSEN } from './chosen.ts';
import { OPENING_RIDDLES, WORLDS } from './worlds.ts';

export interface ShippedRiddle {
  /** Stored with a child's progress and sent in links, so it never changes. */
  readonly id: string;
  /** From 1, in the order of `WORLDS`. */
  readonly world: number;
  readonly text: string;
  readonly fewest: number;
  readonly lookAhead: number;
  /** It shows its world's idea, and is so short that luck may win it. */
  readonly opening: boolean;
}

/** World by world, and in each by the look-ahead that they need. */
export const RIDDLES: readonly ShippedRiddle[] = WORLDS.flatMap(({ id }, world) =>
  CHOSEN[id].map(([text, fewest, lookAhead], index) => ({
    id: `${id}-${index + 1}`,
    world: world + 1,
    text,
    fewest,
    lookAhead,
    opening: index < OPENING_RIDDLES,
  })),
);
