import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Task, taskKey } from '../../../api/friends/index.ts';
import { countedMoves } from '../../../coach/index.ts';
import { newGame } from '../../../game/index.ts';
import { type Direction, solvedBoard } from '../../../puzzle/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import learn from '../../../words/compiled/learn.ts';
import words from '../../../words/compiled/term.ts';
import { BoardView } from '../../board/board-view.tsx';
import { LiveBoard } from '../../live/live-board.tsx';
import { type LiveSession, liveSession } from '../../live/session.ts';
import { usePicture } from '../../pictures/use-picture.ts';
import { navigate, type Params } from '../../platform/router.ts';
import { sceneOf } from '../../riddles/scene.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Select } from '../../ui/form.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { type Exercise, exercisesOf } from '../exercises.ts';
import { rulesOf } from '../paper/diagram.tsx';
import { titleOf } from '../task-look.tsx';
import { subjectOf } from '../tasks.ts';
import { findSet, planOf, UNIT } from '../unit/unit.ts';
import { BackTo } from './back-to.tsx';
import { dealTask } from './deal-task.ts';
import type { Desk } from './use-desk.ts';
import './projector.css';

function sessionAfter({ start, rules }: Exercise, moves: readonly Direction[]): LiveSession {
  const session = liveSession(newGame(start), rules);
  for (const direction of moves) session.act({ type: 'slide', direction, count: 1 });
  return session;
}

interface ShownProps {
  readonly task: Task;
  readonly exercise: Exercise;
  readonly children: ComponentChildren;
}

/** The class plays freely. Stepping through the solution first goes back to where their way left it. */
function Shown({ task, exercise, children }: ShownProps): JSX.Element {
  const text = words.projector;
  const session = useSignal(useMemo(() => sessionAfter(exercise, []), []));
  const solution = useMemo(exercise.solve, []);
  const scene = useMemo(() => exercise.riddle && sceneOf(exercise.riddle), []);
  const picture = task.kind === 'picture' ? subjectOf(task) : undefined;
  const { skin } = usePicture(picture, exercise.start);

  const marks = { dimmed: exercise.blank, numbered: true };
  const game = session.value.state.value;
  const way = countedMoves(game);
  const strayedAt = way.findIndex((move, index) => move !== solution[index]);
  const goTo = (count: number): void => void (session.value = sessionAfter(exercise, way.slice(0, count)));
  function step(): void {
    const direction = solution[way.length];
    if (strayedAt >= 0) goTo(strayedAt);
    else if (direction) session.value.act({ type: 'slide', direction, count: 1 });
  }
  useShortcuts([
    { key: 'n', label: text.next, run: step },
    { key: 'u', label: app.undo, repeats: true, run: () => goTo(-1) },
  ]);

  return (
    <div class="projector">
      <LiveBoard session={session} scene={scene} skin={picture ? skin : undefined} marks={marks} />
      <div class="stack">
        {children}
        <h1>{titleOf(task)}</h1>
        <div class="projector-task">
          <p class="lead">{rulesOf(exercise)}</p>
          {!scene && (
            <figure>
              <BoardView
                decorative
                board={solvedBoard(exercise.start)}
                skin={picture ? skin : undefined}
                marks={marks}
              />
              <figcaption>{learn.goal}</figcaption>
            </figure>
          )}
        </div>
        <p class="lead">
          {app.moves} <b>{formatNumber(way.length)}</b>
        </p>
        <div class="row">
          <IconButton captioned icon="undo" label={app.undo} disabled={way.length === 0} onClick={() => goTo(-1)} />
          <IconButton
            captioned
            icon="reset"
            label={learn.restart}
            disabled={way.length === 0}
            onClick={() => goTo(0)}
          />
        </div>
        <Button
          look="primary large"
          icon={strayedAt < 0 ? 'next' : 'first'}
          disabled={strayedAt < 0 && game.status === 'solved'}
          onClick={step}
        >
          {strayedAt < 0 ? text.next : text.rejoin}
        </Button>
      </div>
    </div>
  );
}

function Rounds({ task, children }: Omit<ShownProps, 'exercise'>): JSX.Element {
  const exercises = useMemo(() => exercisesOf(task), []);
  const [round, setRound] = useState(0);
  if (exercises.length === 0) return <>{children}</>;
  return (
    <Shown key={round} task={task} exercise={exercises[round]!}>
      {children}
      {exercises.length > 1 && (
        <Choice
          hideLabel
          label={words.projector.board}
          options={[...exercises.keys()]}
          name={(index) => formatNumber(index + 1)}
          value={round}
          onChange={setRound}
        />
      )}
    </Shown>
  );
}

/** A set's tasks, large, after the board that its plan works through. Nothing of any child is on this page. */
export default function Projector({ desk, params }: { desk: Desk; params: Params }): JSX.Element {
  const { id } = desk.group;
  const tasks = useMemo(() => {
    const set = findSet(desk.term, params.project, id);
    const idea = set && planOf(set);
    return [...(idea ? [dealTask(UNIT[idea].together, id)] : []), ...(set?.tasks ?? [])];
  }, [params.project]);
  const task = tasks.find((each) => taskKey(each) === params.task) ?? tasks[0];
  // The grid must not come up on the wall by a slip of the finger.
  const back = <BackTo desk={desk} page="sets" />;
  if (!task) return back;
  return (
    <Rounds key={taskKey(task)} task={task}>
      <div class="row projector-tools">
        {back}
        <Select
          aria-label={words.report.task}
          options={[...tasks.keys()]}
          name={(index) => titleOf(tasks[index]!)}
          value={tasks.indexOf(task)}
          onChange={(index) => navigate('class', { ...params, task: taskKey(tasks[index]!) }, { replace: true })}
        />
      </div>
    </Rounds>
  );
}
