import type { JSX } from 'preact';
import { LESSONS } from '../../../../coach/index.ts';
import { nextStop, worldReached } from '../../../../coach/journey/index.ts';
import { RIDDLES } from '../../../../riddles/index.ts';
import text from '../../../../words/compiled/album.ts';
import app from '../../../../words/compiled/app.ts';
import learn from '../../../../words/compiled/learn.ts';
import type { Bundled } from '../../../pictures/gallery/bundled.ts';
import { hrefOf } from '../../../platform/router.ts';
import { journey, totalStars } from '../../../store/kept/journey.ts';
import { lessons } from '../../../store/kept/lessons.ts';
import { who } from '../../../store/kept/who.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { CHART } from '../../../ui/more-icons.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Mascot } from '../mascot.tsx';
import { nextPicture, pathPictures } from '../pictures/shelf.ts';
import { routeOf, travelled } from '../stops.ts';
import { Collection } from './collection.tsx';
import { LandCard, lookOf } from './land.tsx';
import { landsOf } from './lands.ts';
import './map.css';

function Lands({ pictures }: { pictures: readonly Bundled[] }): JSX.Element {
  const [lands, so] = [landsOf(pictures), travelled()];
  const stop = nextStop(so);
  const { id } =
    (stop.kind === 'picture' ? nextPicture(pictures) : stop.kind === 'lesson' ? stop.lesson : stop.riddle) ?? {};
  const next = lands.flatMap(({ stops }) => stops).find((each) => each.kind === stop.kind && each.id === id);
  const here = lands.find(({ stops }) => next && stops.includes(next)) ?? lands[worldReached(so) - 1];
  const [look, { view, params }] = [next && lookOf(next), routeOf(stop)];
  return (
    <>
      <a class="next-stop" href={hrefOf(view, params)}>
        <span class={`stop done ${stop.kind}-stop`}>{look?.face ?? <Mascot />}</span>
        <span>
          <b>{text.next}</b> {look?.title ?? app.views.riddle}
        </span>
        <Icon icon="play" />
      </a>
      {lands.map((land) => (
        <LandCard key={land.id} land={land} next={next} isHere={land === here} />
      ))}
      <Collection pictures={pictures} />
    </>
  );
}

/** One map of pictures, riddles and lessons, with one way on, and the collection that they fill. */
export function JourneyMap(): JSX.Element {
  const { data: pictures, error } = useLoaded('pictures', pathPictures);
  const stars = totalStars(lessons.value, journey.value);
  return (
    <div class="journey-map stack">
      <div class="row map-tools">
        <h1>{who.value.name ? learn.hello(who.value) : app.views.album}</h1>
        <span
          class="badge gold"
          role="img"
          aria-label={learn.stars({ stars, most: 3 * (LESSONS.length + RIDDLES.length) })}
        >
          <Icon icon="star" />
          {stars}
        </span>
        <Button look="small" icon={CHART} href={hrefOf('learn', { page: 'parents' })}>
          {learn.parents}
        </Button>
      </div>
      {error ? <Alert>{app.loadFailed}</Alert> : pictures && <Lands pictures={pictures} />}
    </div>
  );
}
