import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dealRound, type Lesson, lessonSteps, phrasebook } from '../../../../coach/index.ts';
import { applyMoves, solvedBoard, swapCells } from '../../../../puzzle/index.ts';
import text from '../../../../words/compiled/learn.ts';
import { MainButton } from '../../../ui/main-button.tsx';
import { Bubble } from './bubble.tsx';
import { GoalPicture, Sketch } from './lesson-look.tsx';
import { wordsOf } from './lesson-words.ts';
import './intro.css';

/** A trick as a strip of pictures: the board after each of its steps, on the example about to be watched. */
function Storyboard({ lesson, shape }: { lesson: Lesson; shape: keyof typeof text.openings }): JSX.Element {
  const { start } = useMemo(() => dealRound(lesson, lesson.rounds[0]!, Math.random), [lesson]);
  const steps = lessonSteps(lesson, start);
  let board = start;
  return (
    <ol class="storyboard" style={`--panels:${steps.length + 1}`}>
      <li>
        <Sketch lesson={lesson} board={start} />
        {text.openings[shape]}
      </li>
      {steps.map(({ goal, tiles, moves }) => {
        board = applyMoves(board, moves);
        return (
          <li key={goal.kind}>
            <Sketch lesson={lesson} board={board} lit={tiles} />
            {phrasebook.goal(goal)}
          </li>
        );
      })}
    </ol>
  );
}

function Illustration({ lesson }: { lesson: Lesson }): JSX.Element {
  const { mode, shape } = lesson.rounds[0]!;
  if (mode === 'watch' && (shape === 'roll' || shape === 'trick' || shape === 'stuck'))
    return <Storyboard lesson={lesson} shape={shape} />;
  return (
    <div class="row centre">
      {mode === 'swap' && (
        <figure class="goal-picture">
          <Sketch lesson={lesson} board={swapCells(solvedBoard(lesson.size), 0, 1)} lit={[1, 2]} />
          <figcaption>{text.swap.caption}</figcaption>
        </figure>
      )}
      <GoalPicture lesson={lesson} />
    </div>
  );
}

export function LessonIntro({ lesson, onBegin }: { lesson: Lesson; onBegin: () => void }): JSX.Element {
  return (
    <div class="lesson-intro stack">
      <Bubble lines={wordsOf(lesson).intro} />
      <Illustration lesson={lesson} />
      <MainButton icon="play" label={text.begin} onClick={onBegin} />
    </div>
  );
}
