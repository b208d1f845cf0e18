import * as z from 'zod/mini';
import { formatLog, type GameEvent } from '../../../game/index.ts';
import { formatBoard, parseBoard, parseMoves } from '../../../puzzle/index.ts';
import type { KeptGame } from '../../store/games.ts';
import { type LessonFacts, playedRound } from '../../store/kept/journey-games.ts';

const oldPlace = z.object({ boards: z.array(playedRound), tries: z.int().check(z.gte(0)) });
const oldProgress = z.object({
  results: z.array(z.object({ at: z.number() })),
  unfinished: z.catch(z.record(z.string(), z.unknown()), {}),
});

/** The unfinished lessons in version 1 of `lessons`, as kept games. */
export function placesIn(progress: unknown): Record<string, KeptGame<LessonFacts>> {
  const { results, unfinished } = oldProgress.parse(progress);
  const seenAt = results.reduce((last, { at }) => Math.max(last, at), 0) + 1;
  const games = Object.entries(unfinished).flatMap(([lesson, place]) => {
    try {
      const { boards, tries } = oldPlace.parse(place);
      const { start, moves, helped } = boards.at(-1)!;
      const slides = parseMoves(moves).map((direction): GameEvent => ({ type: 'slide', direction, count: 1, at: 0 }));
      const log = formatLog(helped ? [{ type: 'hint', at: 0 }, ...slides] : slides);
      const progress = { log, moves: moves.length, solved: false, clockMs: 0, seenAt };
      return [
        [
          lesson,
          { ...progress, start: formatBoard(parseBoard(start)), facts: { earlier: boards.slice(0, -1), tries } },
        ],
      ];
    } catch {
      // A damaged place must not cost the child their stars.
      return [];
    }
  });
  return Object.fromEntries(games);
}
