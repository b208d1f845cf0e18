import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { levelOf } from '../../../../coach/index.ts';
import { lettersOf, parseRiddle } from '../../../../riddles/index.ts';
import learn from '../../../../words/compiled/learn.ts';
import riddleText from '../../../../words/compiled/riddle.ts';
import { chapterTint } from '../../../board/chapter-tint.ts';
import { titleOf } from '../../../pictures/labels.tsx';
import { hrefOf } from '../../../platform/router.ts';
import { animalUrl, figureUrl } from '../../../riddles/animals.ts';
import { numberOf, riddleTitle } from '../../../riddles/titles.ts';
import { album } from '../../../store/kept/album.ts';
import { journey } from '../../../store/kept/journey.ts';
import { lessons } from '../../../store/kept/lessons.ts';
import { faceUrl, who } from '../../../store/kept/who.ts';
import { Icon } from '../../../ui/icon.tsx';
import { LEARN } from '../../../ui/more-icons.ts';
import { wordsOf } from '../lessons/lesson-words.ts';
import { StarRow } from '../mascot.tsx';
import type { Land, MapStop } from './lands.ts';

/** How many stops stand side by side, on a phone and where there is room. */
const COLUMNS = { narrow: 4, wide: 10 };
/** The chapters' colours, in the order that suits the lands. */
const TINTS = { meadow: 1, farm: 0, hills: 4, railway: 2, snow: 3, island: 5 };

/** The lands that the child has opened or closed. They stay so while the page is open. */
const toggled = signal<Readonly<Record<string, boolean>>>({});

interface Look {
  readonly href: string;
  readonly title: string;
  readonly face: JSX.Element;
  readonly number?: number;
  /** A picture earns none: it joins the collection. */
  readonly stars?: number | undefined;
  readonly done: boolean;
}

export function lookOf(stop: MapStop): Look {
  const { id } = stop;
  if (stop.kind === 'picture') {
    const face = <img src={stop.picture.thumbnailUrl} alt="" />;
    return {
      href: hrefOf('album', { picture: id }),
      title: titleOf(stop.picture),
      face,
      done: id in album.value.pictures,
    };
  }
  if (stop.kind === 'lesson') {
    const [{ title }, stars] = [wordsOf(stop.lesson), lessons.value.levels[id]?.stars];
    const face = <Icon icon={LEARN} />;
    return {
      href: hrefOf('learn', { level: id }),
      title,
      face,
      number: levelOf(stop.lesson),
      stars,
      done: Boolean(stars),
    };
  }
  const [letters, number, stars] = [
    lettersOf(parseRiddle(stop.riddle.text)),
    numberOf(stop.riddle),
    journey.value.stars[id],
  ];
  const face = <img src={animalUrl(letters[number % letters.length]!)} alt="" />;
  return { href: hrefOf('riddle', { id }), title: riddleTitle(stop.riddle), face, number, stars, done: Boolean(stars) };
}

/** The road winds to and fro. Both count from 0. */
function spotOf(index: number, columns: number): { row: number; column: number } {
  const row = Math.floor(index / columns);
  return { row, column: row % 2 === 0 ? index % columns : columns - 1 - (index % columns) };
}

function Road({ count, width }: { count: number; width: keyof typeof COLUMNS }): JSX.Element {
  const columns = COLUMNS[width];
  const spots = Array.from({ length: count }, (_, index) => spotOf(index, columns));
  const points = spots.map(({ row, column }) => `${column + 0.5} ${row + 0.5}`).join(' ');
  return (
    <svg
      class={`road ${width}`}
      viewBox={`0 0 ${columns} ${Math.ceil(count / columns)}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={points} />
      <polyline class="dashes" points={points} />
    </svg>
  );
}

function Stop({ stop, index, isNext }: { stop: MapStop; index: number; isNext: boolean }): JSX.Element {
  const { href, title, face, number, stars, done } = lookOf(stop);
  const areas = Object.entries(COLUMNS).map(([width, columns]) => {
    const { row, column } = spotOf(index, columns);
    return `--${width}:${row + 1}/${column + 1}`;
  });
  return (
    <li style={areas.join(';')}>
      <a
        class={`stop ${stop.kind}-stop${done ? ' done' : ''}`}
        href={href}
        title={title}
        aria-current={isNext ? 'step' : undefined}
      >
        {face}
        <span class="visually-hidden">{title}</span>
        {number && <b aria-hidden="true">{number}</b>}
        {stars && <StarRow stars={stars} />}
        {isNext && <img class="traveller" src={faceUrl(who.value)} alt="" />}
      </a>
    </li>
  );
}

/** Every stop is open, so that an older child can skip ahead. The child's own face stands on the next one. */
export function LandCard({
  land,
  next,
  isHere,
}: {
  land: Land;
  next: MapStop | undefined;
  isHere: boolean;
}): JSX.Element {
  const { id, stops } = land;
  const isOpen = toggled.value[id] ?? isHere;
  const done = stops.filter((stop) => lookOf(stop).done).length;
  function toggle(event: Event): void {
    event.preventDefault();
    toggled.value = { ...toggled.value, [id]: !isOpen };
  }
  return (
    <details class="land" style={chapterTint(TINTS[id])} open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
      <summary onClick={toggle}>
        <img src={figureUrl(id)} alt="" />
        <h2>{riddleText.worlds[id]}</h2>
        <span class="land-done">{learn.doneOf({ done, all: stops.length })}</span>
        <Icon icon="next" />
      </summary>
      {isOpen && (
        <div class="land-road" style={`--narrow-columns:${COLUMNS.narrow};--wide-columns:${COLUMNS.wide}`}>
          <Road count={stops.length} width="narrow" />
          <Road count={stops.length} width="wide" />
          <ol>
            {stops.map((stop, index) => (
              <Stop key={`${stop.kind} ${stop.id}`} stop={stop} index={index} isNext={stop === next} />
            ))}
          </ol>
        </div>
      )}
    </details>
  );
}
