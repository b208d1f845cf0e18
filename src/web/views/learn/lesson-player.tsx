import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LESSONS, type Lesson, type LessonId } from '../../../coach/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { BackToMap } from './back-to-map.tsx';
import { LessonIntro } from './lesson-intro.tsx';
import { LessonRun } from './lesson-run.ts';
import { PlanRound } from './plan-round.tsx';
import { PlayRound } from './play-round.tsx';
import { changeProfile, currentProfile } from './profiles.ts';
import { RoundDone } from './round-done.tsx';
import { canSpeak } from './speech.ts';
import { WatchRound } from './watch-round.tsx';
import './lesson.css';

const text = messages.learn;
const SPEECH_ICON = { path: 'M4 5h16v11H11l-4 4v-4H4zM9 9.5v2M12 8v5M15 9.5v2' };

function ReadAloudButton(): JSX.Element | null {
  const { id, readAloud } = currentProfile();
  if (!canSpeak()) return null;
  return (
    <button
      type="button"
      class="button captioned read-aloud"
      aria-pressed={readAloud}
      onClick={() => changeProfile(id, (profile) => ({ ...profile, readAloud: !readAloud }))}
    >
      <Icon icon={SPEECH_ICON} />
      {text.readAloud}
    </button>
  );
}

function Rounds({ run, onAgain }: { run: LessonRun; onAgain: () => void }): JSX.Element {
  const { attempt, index, done, stars } = run;
  if (done.value) {
    return (
      <RoundDone
        attempt={attempt.value}
        stars={stars.value}
        onNext={run.nextRound}
        onAgain={stars.value ? onAgain : run.repeatRound}
      />
    );
  }
  const { mode } = attempt.value.round;
  const Round = mode === 'watch' ? WatchRound : mode === 'plan' ? PlanRound : PlayRound;
  return <Round key={index.value} attempt={attempt} onDone={run.finishRound} />;
}

export function LessonPlayer({ lesson }: { lesson: Lesson<LessonId> }): JSX.Element {
  const [run, setRun] = useState<LessonRun>();
  const begin = (): void => setRun(new LessonRun(lesson, currentProfile().id));
  const index = run?.index.value ?? -1;
  const round = lesson.rounds[index];
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [run, index]);
  return (
    <div class="lesson whole-screen">
      <div class="lesson-bar">
        <BackToMap />
        <div>
          <h1>{messages.learn.lessons[lesson.id].title}</h1>
          <p class="muted small">
            {text.level(LESSONS.indexOf(lesson) + 1)}
            {round && (
              <>
                <span class="round-dots" role="img" aria-label={text.boardOf(index + 1, lesson.rounds.length)}>
                  {lesson.rounds.map((_, dot) => (
                    <i key={dot} class={dot <= index ? 'reached' : undefined} />
                  ))}
                </span>
                <b>{text.modes[round.mode]}</b>
              </>
            )}
          </p>
        </div>
        <ReadAloudButton />
      </div>
      {run ? <Rounds run={run} onAgain={begin} /> : <LessonIntro lesson={lesson} onBegin={begin} />}
    </div>
  );
}
