// The games played on received puzzles, by their link's id. They are apart from Play's, which they must not disturb.
import * as z from 'zod/mini';
import { eventsOf, type Game, type GameEvent, replay } from '../../../game/index.ts';
import { type Board, DIRECTIONS } from '../../../puzzle/index.ts';
import { stored } from '../../platform/stored.ts';

const MOST_KEPT = 20;
const OTHER_EVENTS = { u: 'undo', p: 'pause', r: 'resume', h: 'hint' } as const;

const entry = z.object({
  id: z.string(),
  /** As `L2@1500 u@1900`: a slide or an event's initial, and its time. A move adds to it, and redoes none of it. */
  log: z.string(),
  /** `Date.now()` at the reveal, and when the board was last on screen. */
  revealedAt: z.number(),
  seenAt: z.number(),
});

export type KeptGame = z.infer<typeof entry>;

const keptGames = stored<readonly KeptGame[]>('received', {
  version: 1,
  initial: [],
  read: (data) => z.array(entry).parse(data),
});

export const keptGame = (id: string): KeptGame | undefined => keptGames.value.find((each) => each.id === id);

export const keepGame = (game: KeptGame): void =>
  keptGames.update((all) => [game, ...all.filter(({ id }) => id !== game.id)].slice(0, MOST_KEPT));

export const logOf = (game: Game, from = 0): string =>
  eventsOf(game, from)
    .map((event) => `${event.type === 'slide' ? event.direction + event.count : event.type[0]}@${event.at} `)
    .join('');

/** Replays as much of a log as is whole. */
export function gameOf(start: Board, log: string): Game {
  const events = Array.from(log.matchAll(/([UDLRuprh])(\d*)@(\d+) /g), ([, letter, count, time]): GameEvent => {
    const [direction, at] = [DIRECTIONS.find((each) => each === letter), Number(time)];
    if (direction) return { type: 'slide', direction, count: Number(count), at };
    return { type: OTHER_EVENTS[letter as keyof typeof OTHER_EVENTS], at };
  });
  return replay(start, events).game;
}
