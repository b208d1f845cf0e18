import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type LessonId, STEP_AFTER_LESSON } from '../../../coach/index.ts';
import text from '../../../words/compiled/album.ts';
import app from '../../../words/compiled/app.ts';
import { InClass } from '../../classroom/in-class.tsx';
import { listPhotos, pictureOf } from '../../pictures/photos/store.ts';
import { navigate, type Params } from '../../platform/router.ts';
import { ProblemPage } from '../../ui/problem-page.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { JourneyMap } from './map/journey-map.tsx';
import { Puzzle } from './pictures/puzzle.tsx';
import { nextPicture, pathPictures, pictureOfDay, today } from './pictures/shelf.ts';

function PicturePage({ wanted, params }: { wanted: string; params: Params }): JSX.Element | null {
  const { after, day } = params;
  const { data, error, stale } = useLoaded(wanted, async () => {
    const bundled = await pathPictures();
    const isBundled = bundled.some(({ id }) => id === wanted);
    return { bundled, all: [...bundled, ...(isBundled ? [] : (await listPhotos()).map(pictureOf))] };
  });
  const relative = wanted === 'next' || wanted === 'today';

  // The address names the picture itself, so that a reload or a win does not turn it into another.
  useLayoutEffect(() => {
    if (!data || stale || !relative) return;
    const named =
      wanted === 'next'
        ? { picture: nextPicture(data.all)?.id, after }
        : { picture: pictureOfDay(data.bundled, today())?.id, day: today() };
    navigate('album', named, { replace: true });
  }, [data, wanted]);

  if (error) return <ProblemPage title={app.views.album} problem={app.loadFailed} />;
  if (!data || relative) return null;
  const picture = data.all.find(({ id }) => id === wanted);
  if (!picture) return stale ? null : <ProblemPage title={app.views.album} problem={text.gone} />;
  if (day) return <Puzzle key={`${wanted} ${day}`} picture={picture} day={day} />;
  return (
    <InClass key={`${wanted} ${params.class}`} kind="picture" id={wanted} classId={params.class}>
      {(inClass) => <Puzzle picture={picture} leastStep={STEP_AFTER_LESSON[after as LessonId]} inClass={inClass} />}
    </InClass>
  );
}

/** `picture` is an id, `next` or `today`. `after` names a lesson just finished, and `class` a class that set it. */
export default function AlbumView({ params }: { params: Params }): JSX.Element {
  return params.picture ? <PicturePage wanted={params.picture} params={params} /> : <JourneyMap />;
}
