// The one format of a game in progress. Each way of playing declares a store of them, with facts of its own.
import * as z from 'zod/mini';
import { eventsOf, formatLog, type Game, lastEventAt } from '../../game/index.ts';
import { formatBoard, isSolvable, parseBoard } from '../../puzzle/index.ts';
import type { Declaration } from './declaration.ts';
import { defineStore, type Store } from './define.ts';
import { latestOfEach } from './merge.ts';

function isBoard(text: string, mayBeUnsolvable = false): boolean {
  try {
    return isSolvable(parseBoard(text)) || mayBeUnsolvable;
  } catch {
    return false;
  }
}

export const progressSchema = z.object({
  /** As `game/log.ts` writes it. */
  log: z.string(),
  /** What the log leads to, so that a game can be listed without replaying it. */
  moves: z.int(),
  solved: z.boolean(),
  /** The game's own clock, pauses included, when the board was last on screen. */
  clockMs: z.number().check(z.gte(0)),
  /** `Date.now()` at that moment. The system clock can be set, so no playing time is worked out from it. */
  seenAt: z.number(),
});

export interface KeptGame<Facts> extends Readonly<z.infer<typeof progressSchema>> {
  /** Missing where a link or the server gives the board. */
  readonly start?: string | undefined;
  readonly facts: Facts;
}

export const keptGameOf = <Facts>(game: Game, facts: Facts): KeptGame<Facts> => ({
  start: formatBoard(game.start),
  log: formatLog(eventsOf(game)),
  moves: game.moves,
  solved: game.status === 'solved',
  clockMs: lastEventAt(game),
  seenAt: Date.now(),
  facts,
});

/** By id. Read it through `live/kept-games.ts`, which adds the latest moves. */
export type GameStore<Facts> = Store<Record<string, KeptGame<Facts>>>;

interface GamesDeclaration<Facts> extends Pick<Declaration<unknown>, 'key' | 'version' | 'isWork' | 'staysHere'> {
  readonly facts: z.ZodMiniType<Facts>;
  readonly mayBeUnsolvable?: boolean;
}

export function defineGames<Facts>({
  facts,
  mayBeUnsolvable,
  ...declaration
}: GamesDeclaration<Facts>): GameStore<Facts> {
  const start = z.optional(z.string().check(z.refine((text) => isBoard(text, mayBeUnsolvable))));
  const schema = z.record(z.string(), z.extend(progressSchema, { start, facts })) as GameStore<Facts>['schema'];
  return defineStore({ ...declaration, scope: 'player', schema, initial: {}, merge: latestOfEach });
}
