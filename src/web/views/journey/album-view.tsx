import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type LessonId, STEP_AFTER_LESSON } from '../../../coach/index.ts';
import text from '../../../words/compiled/album.ts';
import app from '../../../words/compiled/app.ts';
import { InClass } from '../../classroom/in-class.tsx';
import type { ChosenPicture } from '../../pictures/choice.ts';
import { bundledPictures } from '../../pictures/gallery/bundled.ts';
import { pictureOfDay } from '../../pictures/gallery/of-the-day.ts';
import { listPhotos, pictureOf } from '../../pictures/photos/store.ts';
import { dayAt } from '../../platform/day.ts';
import { navigate, type Params } from '../../platform/router.ts';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { JourneyMap } from './map/journey-map.tsx';
import { Puzzle } from './pictures/puzzle.tsx';
import { nextPicture, pathPictures } from './pictures/shelf.ts';
import { goOn } from './stops.ts';

async function findPicture(wanted: string, day: string): Promise<ChosenPicture | undefined> {
  if (wanted === 'today') return pictureOfDay(day);
  const photos = async (): Promise<ChosenPicture[]> => (await listPhotos()).map(pictureOf);
  if (wanted === 'next') return nextPicture([...(await pathPictures()), ...(await photos())]);
  const isWanted = ({ id }: ChosenPicture): boolean => id === wanted;
  return (await bundledPictures()).find(isWanted) ?? (await photos()).find(isWanted);
}

function PicturePage({ wanted, params }: { wanted: string; params: Params }): JSX.Element | null {
  const { after, day } = params;
  const relative = wanted === 'next' || wanted === 'today';
  const { data, error, stale } = useLoaded(`${wanted} ${day}`, () => findPicture(wanted, day ?? dayAt(Date.now())));
  const picture = stale ? undefined : data;

  // The address names the picture itself, so that a reload or a win does not turn it into another.
  useLayoutEffect(() => {
    if (!picture || !relative) return;
    const rest = wanted === 'next' ? { after } : { day: day ?? dayAt(Date.now()) };
    navigate('album', { picture: picture.id, ...rest }, { replace: true });
  }, [picture]);

  if (error) return <ProblemPage title={app.views.album} problem={app.loadFailed} />;
  if (stale || (picture && relative)) return null;
  if (!picture) return <ProblemPage title={app.views.album} problem={text.gone} />;
  if (day) return <Puzzle key={`${wanted} ${day}`} picture={picture} day={day} />;
  return (
    <InClass key={`${wanted} ${params.class}`} kind="picture" id={wanted} classId={params.class}>
      {(inClass) => <Puzzle picture={picture} leastStep={STEP_AFTER_LESSON[after as LessonId]} inClass={inClass} />}
    </InClass>
  );
}

function NextStop(): null {
  useLayoutEffect(goOn, []);
  return null;
}

/**
 * The map, or with `next` the journey's next stop. `picture` is an id, `next` or `today`; `after` then names a lesson
 * just finished, `day` the day that the picture belongs to, and `class` a class that set it.
 */
export default function AlbumView({ params }: { params: Params }): JSX.Element {
  if (params.next) return <NextStop />;
  return params.picture ? <PicturePage wanted={params.picture} params={params} /> : <JourneyMap />;
}
