// Which pictures the album has, and which comes next.

import { PATH } from '../../../../coach/index.ts';
import { listGames } from '../../../live/kept-games.ts';
import { type Bundled, childrensPictures } from '../../../pictures/gallery/bundled.ts';
import { album } from '../../../store/kept/album.ts';
import { pictureGames } from '../../../store/kept/journey-games.ts';

/** The categories take turns, so that one puzzle is unlike the last. */
export async function pathPictures(): Promise<Bundled[]> {
  const counts = new Map<string, number>();
  const placed = (await childrensPictures()).map((picture) => {
    const place = counts.get(picture.category) ?? 0;
    counts.set(picture.category, place + 1);
    return { picture, place };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ picture }) => picture);
}

/**
 * The puzzles in which the child has moved or had a hint, the last seen first. A backup of an earlier release may
 * bring back one whose picture has been solved since.
 */
export const unfinishedKeys = (): string[] =>
  listGames(pictureGames)
    .filter(({ moves, solved, facts }) => (moves > 0 || facts.hints > 0) && !solved && facts.step < PATH.length)
    .filter(({ id, seenAt }) => seenAt > (album.value.pictures[id] ?? 0))
    .map(({ id }) => id);

/** The one left unfinished, or else the first that is missing from the album, or else the one solved longest ago. */
export function nextPicture<Picture extends { readonly id: string }>(all: readonly Picture[]): Picture | undefined {
  const solvedAt = ({ id }: Picture): number => album.value.pictures[id] ?? 0;
  const [unfinished] = unfinishedKeys().flatMap((key) => all.filter(({ id }) => id === key));
  return unfinished ?? all.toSorted((a, b) => solvedAt(a) - solvedAt(b))[0];
}
