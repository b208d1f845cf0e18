// The journey as the open player's stores tell it, and the addresses of its stops.
import { nextStop, type Stop, type Travelled } from '../../../coach/journey/index.ts';
import { navigate, type Route } from '../../platform/router.ts';
import { album } from '../../store/kept/album.ts';
import { journey } from '../../store/kept/journey.ts';
import { lessons } from '../../store/kept/lessons.ts';

export const travelled = (): Travelled => ({
  pictures: album.value.tries,
  riddles: journey.value.riddles,
  lessons: journey.value.lessons,
  solvedRiddles: new Set(Object.keys(journey.value.stars)),
  finishedLessons: new Set(Object.keys(lessons.value.levels)),
});

export function routeOf(stop: Stop): Route {
  switch (stop.kind) {
    case 'picture':
      return { view: 'album', params: { picture: 'next', after: stop.after } };
    case 'lesson':
      return { view: 'learn', params: { level: stop.lesson.id } };
    case 'riddle':
      return { view: 'riddle', params: { id: stop.riddle?.id } };
  }
}

/** It takes the place of the stop that is over, so that Back leads to the map. */
export function goOn(): void {
  const { view, params } = routeOf(nextStop(travelled()));
  navigate(view, params, { replace: true });
}
