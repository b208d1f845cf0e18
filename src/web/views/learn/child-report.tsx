import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LESSONS } from '../../../coach/index.ts';
import text from '../../../words/compiled/parents.ts';
import { hrefOf } from '../../platform/router.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { masteryOf, SKILLS, skillsAlone, strugglesOf } from './advice.ts';
import { levelOf, wordsOf } from './lesson-words.ts';
import { Mascot } from './mascot.tsx';
import { MovesChart } from './moves-chart.tsx';
import { PlayerName } from './profile-dialog.tsx';
import { chooseProfile, nameOf, removeProfile } from './profiles.ts';
import { levelsDone, nextLesson, type Profile, totalStars } from './progress.ts';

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

function Advice({ profile }: { profile: Profile }): JSX.Element {
  const name = nameOf(profile);
  const struggles = strugglesOf(profile);
  const lesson = struggles[0]?.lesson ?? nextLesson(profile);
  return (
    <div class="advice">
      <Sentences
        title={text.aloneTitle}
        said={skillsAlone(profile).map((skill) => text.skills[skill].alone({ name }))}
        otherwise={text.nothingAlone({ name })}
      />
      <Sentences
        title={text.stuckTitle}
        said={struggles.map(({ kind, count, lesson }) => {
          const values = { name, count, title: wordsOf(lesson).title };
          return text.stuck[kind](values);
        })}
        otherwise={text.notStuck({ name })}
      />
      <div>
        <h3>{text.togetherTitle}</h3>
        <p>{lesson ? text.skills[lesson.skill].together : text.allDone}</p>
        {lesson && (
          <a href={hrefOf('learn', { level: lesson.id })} onClick={() => chooseProfile(profile.id)}>
            {text.open({ level: levelOf(lesson), title: wordsOf(lesson).title })}
          </a>
        )}
      </div>
    </div>
  );
}

export function ChildReport({ profile }: { profile: Profile }): JSX.Element {
  const [removing, setRemoving] = useState(false);
  const remove = text.remove({ name: nameOf(profile) });
  return (
    <section class="card child-report">
      <header>
        <Mascot colour={profile.colour} />
        <div>
          <h2>
            <PlayerName profile={profile} />
          </h2>
          <p class="muted">
            {text.summary({ done: levelsDone(profile), levels: LESSONS.length, stars: totalStars(profile) })}
          </p>
        </div>
        <IconButton icon="trash" label={remove} onClick={() => setRemoving(true)} />
      </header>
      <Advice profile={profile} />
      <div class="stack">
        <h3>{text.chartTitle}</h3>
        <MovesChart results={profile.results} />
      </div>
      <div class="stack">
        <h3>{text.skillsTitle}</h3>
        <ul class="skills">
          {SKILLS.map((skill) => {
            const mastery = masteryOf(profile, skill);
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
      {removing && (
        <ConfirmDialog
          danger
          title={remove}
          confirm={text.removeConfirm}
          onConfirm={() => removeProfile(profile.id)}
          onClose={() => setRemoving(false)}
        >
          {text.removeWarning}
        </ConfirmDialog>
      )}
    </section>
  );
}
