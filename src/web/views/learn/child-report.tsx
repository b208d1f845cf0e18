import type { JSX } from 'preact';
import { LESSONS, levelOf } from '../../../coach/index.ts';
import text from '../../../words/compiled/parents.ts';
import { hrefOf } from '../../platform/router.ts';
import { nameOf } from '../../profile/names.ts';
import { album, pictureCount } from '../../store/kept/album.ts';
import { lessons, type Progress, totalStars } from '../../store/kept/lessons.ts';
import { deletedPhotos } from '../../store/kept/pictures.ts';
import { faceUrl, who } from '../../store/kept/who.ts';
import { masteryOf, puzzleAlone, puzzleStruggle, SKILLS, skillsAlone, strugglesOf } from './advice.ts';
import { wordsOf } from './lesson-words.ts';
import { MovesChart } from './moves-chart.tsx';
import { levelsDone, nextLesson } from './progress.ts';

/** As many as a parent takes in at a glance. */
const MOST_SENTENCES = 3;

function Sentences({ title, said, otherwise }: { title: string; said: string[]; otherwise: string }): JSX.Element {
  return (
    <div>
      <h3>{title}</h3>
      {(said.length > 0 ? said.slice(0, MOST_SENTENCES) : [otherwise]).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

function Advice({ progress }: { progress: Progress }): JSX.Element {
  const name = nameOf(who.value);
  const [easy, hard] = [puzzleAlone(album.value), puzzleStruggle(album.value)];
  const struggles = strugglesOf(progress);
  const lesson = struggles[0]?.lesson ?? nextLesson(progress);
  return (
    <div class="advice">
      <Sentences
        title={text.aloneTitle}
        said={[
          ...(easy ? [text.puzzleAlone({ ...easy, name, distance: easy.distance ?? 0 })] : []),
          ...skillsAlone(progress).map((skill) => text.skills[skill].alone({ name })),
        ]}
        otherwise={text.nothingAlone({ name })}
      />
      <Sentences
        title={text.stuckTitle}
        said={[
          ...(hard ? [text.puzzleHard({ ...hard, name })] : []),
          ...struggles.map(({ kind, count, lesson }) =>
            text.stuck[kind]({ name, count, title: wordsOf(lesson).title }),
          ),
        ]}
        otherwise={text.notStuck({ name })}
      />
      <div>
        <h3>{text.togetherTitle}</h3>
        <p>{lesson ? text.skills[lesson.skill].together : text.allDone}</p>
        {lesson && (
          <a href={hrefOf('learn', { level: lesson.id })}>
            {text.open({ level: levelOf(lesson), title: wordsOf(lesson).title })}
          </a>
        )}
      </div>
    </div>
  );
}

export function ChildReport(): JSX.Element {
  const progress = lessons.value;
  const pictures = pictureCount(album.value, deletedPhotos.value);
  return (
    <section class="card child-report">
      <header>
        <img src={faceUrl(who.value)} alt="" width="56" height="56" />
        <div>
          <h2>
            <bdi translate={!who.value.name}>{nameOf(who.value)}</bdi>
          </h2>
          <p class="muted">
            {text.summary({
              done: levelsDone(progress),
              levels: LESSONS.length,
              stars: totalStars(progress),
              pictures,
            })}
          </p>
        </div>
      </header>
      <Advice progress={progress} />
      <div class="stack">
        <h3>{text.chartTitle}</h3>
        <MovesChart results={progress.results} />
      </div>
      <div class="stack">
        <h3>{text.skillsTitle}</h3>
        <ul class="skills">
          {SKILLS.map((skill) => {
            const mastery = masteryOf(progress, skill);
            const { stage } = mastery;
            return (
              <li key={skill}>
                {text.skills[skill].name}
                <span class={`badge ${stage}`}>{stage === 'learning' ? text.learning(mastery) : text[stage]}</span>
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}
