import type { JSX } from 'preact';
import { CHAPTERS, LESSONS, type Lesson, levelOf } from '../../../coach/index.ts';
import { solvedBoard } from '../../../puzzle/index.ts';
import text from '../../../words/compiled/learn.ts';
import { chapterTint } from '../../board/chapter-tint.ts';
import { hrefOf } from '../../platform/router.ts';
import { type Progress, lessons as saved, totalStars } from '../../store/kept/lessons.ts';
import { faceUrl, who } from '../../store/kept/who.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { kindOf, type LevelKind, Sketch } from './lesson-look.tsx';
import { wordsOf } from './lesson-words.ts';
import { Mascot, StarRow } from './mascot.tsx';
import { levelsDone, nextLesson, starsAt } from './progress.ts';
import './map.css';

const KIND_ICONS: Record<LevelKind, IconName | undefined> = { new: 'learn', practice: undefined, think: 'hint' };

/** How far across the road each level stands, in hundredths. */
const SWAY = [22, 50, 78, 50];
const swayOf = (index: number): number => SWAY[index % SWAY.length]!;

/** The road through a chapter: downwards on a phone, and across where there is room. */
function Road({ count, across }: { count: number; across?: boolean }): JSX.Element {
  const point = (along: number, index: number): string => {
    const pair = [swayOf(index), (100 * along) / count];
    return (across ? pair.reverse() : pair).join(' ');
  };
  const line = Array.from({ length: count }, (_, index) => point(index + 0.5, index));
  return (
    <svg
      class={across ? 'road across' : 'road down'}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={line.join(' ')} />
      <polyline class="dashes" points={line.join(' ')} />
    </svg>
  );
}

function Level({ lesson, index, progress }: { lesson: Lesson; index: number; progress: Progress }): JSX.Element {
  const stars = starsAt(progress, lesson);
  const isNext = lesson === nextLesson(progress);
  const icon = KIND_ICONS[kindOf(lesson)];
  return (
    <li style={`--sway:${swayOf(index)}%`} class={`sway-${index % SWAY.length}`}>
      <a
        class={stars > 0 ? 'level done' : 'level'}
        href={hrefOf('learn', { level: lesson.id })}
        data-level={lesson.id}
        aria-current={isNext ? 'step' : undefined}
      >
        <span class="level-tile">
          {levelOf(lesson)}
          {isNext ? <img src={faceUrl(who.value)} alt="" /> : icon && <Icon icon={icon} />}
        </span>
        <span class="level-name">
          {wordsOf(lesson).title}
          {stars > 0 && <StarRow stars={stars} />}
        </span>
      </a>
    </li>
  );
}

function Welcome({ progress }: { progress: Progress }): JSX.Element {
  const next = nextLesson(progress);
  const begun = levelsDone(progress) > 0;
  return (
    <section class="welcome card">
      <Mascot happy />
      <div>
        <h1>{who.value.name ? text.hello(who.value) : begun ? text.keepGoing : text.welcome}</h1>
        <p class="muted">{next ? (begun ? text.upNext(wordsOf(next)) : text.promise) : text.allDone}</p>
      </div>
      <Button look="primary large" href={next ? hrefOf('learn', { level: next.id }) : hrefOf('play')}>
        {next ? text.playLevel({ level: levelOf(next) }) : text.playForReal}
        <Icon icon="play" />
      </Button>
    </section>
  );
}

/** Every level is open, so that an older child can skip ahead; the token shows where to go next. */
export function LevelMap(): JSX.Element {
  const progress = saved.value;
  return (
    <div class="level-map stack">
      <div class="row map-tools">
        <span
          class="badge gold"
          role="img"
          aria-label={text.stars({ stars: totalStars(progress), most: LESSONS.length * 3 })}
        >
          <Icon icon="star" />
          {totalStars(progress)}
        </span>
        <Button look="small" icon="chart" href={hrefOf('learn', { page: 'parents' })}>
          {text.parents}
        </Button>
      </div>
      <Welcome progress={progress} />
      {CHAPTERS.map(({ id, lessons }, chapter) => (
        <section key={id} class="chapter" style={chapterTint(chapter)}>
          <header>
            <Sketch lesson={lessons[2]} board={solvedBoard(lessons[2].size)} />
            <div>
              <h2>{text.chapters[id].title}</h2>
              <p>{text.chapters[id].about}</p>
            </div>
          </header>
          <div class="chapter-road">
            <Road count={lessons.length} />
            <Road count={lessons.length} across />
            <ol>
              {lessons.map((lesson, index) => (
                <Level key={lesson.id} lesson={lesson} index={index} progress={progress} />
              ))}
            </ol>
          </div>
        </section>
      ))}
    </div>
  );
}
