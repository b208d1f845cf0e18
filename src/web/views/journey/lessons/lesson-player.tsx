import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Lesson } from '../../../../coach/index.ts';
import { levelOf } from '../../../../coach/index.ts';
import text from '../../../../words/compiled/learn.ts';
import type { ClassWays } from '../../../classroom/ways.ts';
import { VoiceButton } from '../../../hints/read-aloud.tsx';
import { BackToMap } from '../back-to-map.tsx';
import { LessonIntro } from './lesson-intro.tsx';
import { LessonRun } from './lesson-run.ts';
import { wordsOf } from './lesson-words.ts';
import { PlanRound } from './plan-round.tsx';
import { PlayRound } from './play-round.tsx';
import { WatchRound } from './watch-round.tsx';
import './lesson.css';

export function LessonPlayer({ lesson, inClass }: { lesson: Lesson; inClass?: ClassWays }): JSX.Element {
  const task = inClass?.task;
  const [run, setRun] = useState(() => LessonRun.resume(lesson, task));
  const begin = (): void => setRun(new LessonRun(lesson, task));
  const session = run?.session.value;
  const index = run ? run.attempts.length - 1 : -1;
  const mode = lesson.rounds[index]?.mode;
  const Round = mode === 'watch' ? WatchRound : mode === 'plan' ? PlanRound : PlayRound;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [session]);
  useLayoutEffect(() => run?.watch(), [run]);
  const finished = run?.stars !== undefined;
  useLayoutEffect(() => (finished ? undefined : task?.follow(() => run?.struggling ?? false)), [run, finished]);
  return (
    <div class="lesson whole-screen">
      <div class="lesson-bar">
        {inClass?.back ?? <BackToMap />}
        <div>
          <h1>{wordsOf(lesson).title}</h1>
          <p class="muted small">
            {text.level({ level: levelOf(lesson) })}
            {mode && (
              <>
                <span
                  class="round-dots"
                  role="img"
                  aria-label={text.boardOf({ board: index + 1, boards: lesson.rounds.length })}
                >
                  {lesson.rounds.map((_, dot) => (
                    <i key={dot} class={dot <= index ? 'reached' : undefined} />
                  ))}
                </span>
                <b>{text.modes[mode]}</b>
              </>
            )}
          </p>
        </div>
        <VoiceButton forChild />
      </div>
      {run ? (
        <Round key={session} run={run} onAgain={begin} onward={inClass?.onward} />
      ) : (
        <LessonIntro lesson={lesson} onBegin={begin} />
      )}
    </div>
  );
}
