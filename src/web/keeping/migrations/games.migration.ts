// Play, received puzzles and Speed each had a format of their own for a game in progress.

import * as z from 'zod/mini';
import { formatLog, type GameEvent, gameOfMoves, replay } from '../../../game/index.ts';
import { DIRECTIONS, parseBoard, parseMoves, requireSolvable } from '../../../puzzle/index.ts';
import { keyOf, UNTIMED } from '../../../scoring/discipline.ts';
import { keptGameOf } from '../../store/games.ts';
import { openGame, playFacts, playGames, receivedGames, speedAttempts } from '../../store/kept/games.ts';
import { dataOf, type Migration } from './migration.ts';
import { OLD_KEYS } from './old-keys.ts';

/** Both were `Date.now()`. */
const times = { revealedAt: z.number(), seenAt: z.number() };
const clockOf = (old: { revealedAt: number; seenAt: number }): { clockMs: number; seenAt: number } => ({
  clockMs: Math.max(Math.round(old.seenAt - old.revealedAt), 0),
  seenAt: old.seenAt,
});

const header = z.looseObject({ ...times, id: z.string(), start: z.string(), events: z.optional(z.int()) });
const page = z.array(z.custom<GameEvent>((event) => Number.isFinite((event as GameEvent | null)?.at)));

/** A header was under `games.ID` and the log in pages under `games.ID.N`; at first, under `game` and `game.log.ID.N`. */
export const pagedGames: Migration = {
  takes: OLD_KEYS.games,
  run(old, put, _read, setAside) {
    for (const key of Object.keys(old).filter((each) => /^(game|games\.\w+)$/.test(each))) {
      try {
        const saved = dataOf(old[key], header);
        const pages = key === 'game' ? `game.log.${saved.id}` : key;
        const log: GameEvent[] = [];
        for (let at = 0, events: GameEvent[] | undefined; (events = page.safeParse(old[`${pages}.${at}`]).data); at++) {
          log.push(...events);
        }
        const { game } = replay(requireSolvable(parseBoard(saved.start)), log.slice(0, saved.events));
        put(playGames, { [saved.id]: { ...keptGameOf(game, playFacts.parse(saved)), ...clockOf(saved) } });
        if (key === 'game') put(openGame, saved.id);
      } catch {
        // One damaged game must not cost the others.
        for (const each of Object.keys(old)) if (`${each}.`.startsWith(`${key}.`)) setAside(each);
      }
    }
  },
};

const OTHER_EVENTS = { u: 'undo', p: 'pause', r: 'resume', h: 'hint' } as const;

/** A log was written as `L2@1500 u@1900 `. The board is in the link, so the moves are counted when it is next opened. */
export const receivedList: Migration = {
  takes: OLD_KEYS.received,
  run({ received }, put) {
    for (const saved of dataOf(received, z.array(z.object({ ...times, id: z.string(), log: z.string() })))) {
      const events = Array.from(
        saved.log.matchAll(/([UDLRuprh])(\d*)@([\d.]+) /g),
        ([, letter, count, time]): GameEvent => {
          const [direction, at] = [DIRECTIONS.find((each) => each === letter), Number(time)];
          if (direction) return { type: 'slide', direction, count: Number(count), at };
          return { type: OTHER_EVENTS[letter as keyof typeof OTHER_EVENTS], at };
        },
      );
      put(receivedGames, {
        [saved.id]: { log: formatLog(events), moves: 0, solved: false, facts: {}, ...clockOf(saved) },
      });
    }
  },
};

const attempt = z.object({
  id: z.string(),
  at: z.int(),
  size: z.string(),
  mode: z.enum(UNTIMED),
  games: z.tuple([z.object({ board: z.string(), moves: z.string() })]),
});

/** An attempt at the fewest moves was kept as the DNF that it would have been. */
export const unfinishedAttempts: Migration = {
  takes: OLD_KEYS.speedAttempts,
  run(old, put) {
    for (const { id, at, size, mode, games } of dataOf(old['speed.unfinished'], z.array(attempt))) {
      const game = gameOfMoves(requireSolvable(parseBoard(games[0].board)), parseMoves(games[0].moves));
      // It may have been carried on from a DNF in the history, which it must then replace.
      const facts = { chosen: keyOf({ size, mode, boards: 1 }), mode, practice: false, at, carriedOn: 1 };
      put(speedAttempts, { [id]: { ...keptGameOf(game, facts), seenAt: at } });
    }
  },
};
