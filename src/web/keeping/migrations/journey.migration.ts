// The Album and Learn each had a format of their own for a game in progress. Neither had a date, so each is dated just
// after the last win that was stored with it: a later win then shows that it has since been finished.

import * as z from 'zod/mini';
import { newGame, reduce } from '../../../game/index.ts';
import { OPPOSITE, parseBoard, parseMoves, requireSolvable } from '../../../puzzle/index.ts';
import { keptGameOf } from '../../store/games.ts';
import { lessonGames, pictureFacts, pictureGames } from '../../store/kept/journey-games.ts';
import { lessons } from '../../store/kept/lessons.ts';
import { placesIn } from './lesson-places.ts';
import { dataOf, type Migration } from './migration.ts';
import { OLD_KEYS } from './old-keys.ts';

const oldPuzzle = z.extend(pictureFacts, { start: z.string(), moves: z.string(), times: z.array(z.number()) });
const oldAlbum = z.object({ data: z.object({ pictures: z.record(z.string(), z.number()) }) });

export const unfinishedPictures: Migration = {
  takes: OLD_KEYS.albumPuzzles,
  run(old, put, read) {
    const lastWin = Math.max(0, ...Object.values(oldAlbum.safeParse(read('album')).data?.data.pictures ?? {}));
    const puzzles = Object.entries(dataOf(old['album-unfinished'], z.record(z.string(), z.unknown())));
    for (const [order, [id, puzzle]] of puzzles.entries()) {
      try {
        const { start, moves, times, ...facts } = oldPuzzle.parse(puzzle);
        // An undo was saved as the move that it made.
        const game = parseMoves(moves).reduce(
          (so, direction, index) => {
            const isUndo = so.undoable?.top.direction === OPPOSITE[direction];
            const at = times[index]!;
            return reduce(so, isUndo ? { type: 'undo', at } : { type: 'slide', direction, count: 1, at });
          },
          newGame(requireSolvable(parseBoard(start))),
        );
        put(pictureGames, { [id]: { ...keptGameOf(game, facts), seenAt: lastWin + 1 + order } });
      } catch {
        // One damaged puzzle must not cost the others.
      }
    }
  },
};

export const unfinishedLessons: Migration = {
  takes: OLD_KEYS.lessons,
  run(old, put) {
    put(lessonGames, placesIn(dataOf(old.lessons, z.unknown())));
    put(lessons, dataOf(old.lessons, lessons.schema));
  },
};
