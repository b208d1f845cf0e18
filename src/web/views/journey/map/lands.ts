// The six lands of the map. Each has a world of riddles, a chapter of lessons and its share of the pictures.
import { CHAPTERS, type Lesson } from '../../../../coach/index.ts';
import { RIDDLES, type ShippedRiddle, WORLDS, type WorldId } from '../../../../riddles/index.ts';
import type { Bundled } from '../../../pictures/gallery/bundled.ts';

export type MapStop = { readonly id: string } & (
  | { readonly kind: 'picture'; readonly picture: Bundled }
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | { readonly kind: 'riddle'; readonly riddle: ShippedRiddle }
);

export interface Land {
  readonly id: WorldId;
  readonly stops: readonly MapStop[];
}

/** Each kind is spread evenly along the road. */
const mingle = (...kinds: MapStop[][]): MapStop[] =>
  kinds
    .flatMap((stops, order) =>
      stops.map((stop, index) => ({ stop, along: (index + order / kinds.length) / stops.length })),
    )
    .sort((a, b) => a.along - b.along)
    .map(({ stop }) => stop);

export function landsOf(pictures: readonly Bundled[]): Land[] {
  const share = Math.ceil(pictures.length / WORLDS.length);
  return WORLDS.map(({ id }, index) => ({
    id,
    stops: mingle(
      pictures
        .slice(index * share, (index + 1) * share)
        .map((picture) => ({ kind: 'picture', id: picture.id, picture })),
      RIDDLES.filter(({ world }) => world === index + 1).map((riddle) => ({ kind: 'riddle', id: riddle.id, riddle })),
      CHAPTERS[index]!.lessons.map((lesson) => ({ kind: 'lesson', id: lesson.id, lesson })),
    ),
  }));
}
