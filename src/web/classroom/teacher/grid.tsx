import type { JSX } from 'preact';
import { type Grid, type GridRow, type TaskState, taskKey, taskState } from '../../../api/friends/index.ts';
import text from '../../../words/compiled/class-teacher.ts';
import { Icon, type IconSource } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { Face } from '../face.tsx';
import { shortTitleOf, TaskPicture, titleOf } from '../task-look.tsx';

const KEY = { path: 'M3 15a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M11 12l9-9M16 7l3 3' };

/** Each state has a sign and a shape of its own, as well as a colour. */
const SIGNS: Record<TaskState, IconSource | undefined> = {
  stuck: { path: 'M12 5v9M12 19h.01' },
  working: 'more',
  alone: 'check',
  hints: 'hint',
  waiting: undefined,
};

function Mark({ state }: { state: TaskState }): JSX.Element {
  const sign = SIGNS[state];
  return <span class={`mark ${state}`}>{sign && <Icon icon={sign} />}</span>;
}

export function Legend(): JSX.Element {
  return (
    <ul class="legend">
      {(['stuck', 'working', 'alone', 'hints'] as const).map((state) => (
        <li key={state}>
          <Mark state={state} />
          {text.states[state]}
        </li>
      ))}
    </ul>
  );
}

/** It stands above the grid, whose rows keep their places so that a teacher can find a child. */
export function StuckNow({ grid: { pupils, tasks }, stale }: { grid: Grid; stale: boolean }): JSX.Element {
  const stuck = pupils.flatMap((pupil) =>
    tasks.filter((task) => taskState(pupil, task) === 'stuck').map((task) => ({ pupil, task })),
  );
  return (
    <div class={stuck.length > 0 && !stale ? 'stuck-now some' : 'stuck-now'} role="status" aria-atomic="false">
      {stale ? (
        <p>{text.stale}</p>
      ) : stuck.length === 0 ? (
        <p>{text.nobodyStuck}</p>
      ) : (
        <>
          <h2>
            <Mark state="stuck" />
            {text.states.stuck}
          </h2>
          {stuck.map(({ pupil, task }) => (
            <p key={pupil.id} class="needs-help">
              <Face face={pupil.face} />
              <span>
                <b>
                  <Name of={pupil} />
                </b>{' '}
                <small>{titleOf(task)}</small>
              </span>
            </p>
          ))}
        </>
      )}
    </div>
  );
}

export function GridTable({ grid, onPupil }: { grid: Grid; onPupil: (pupil: GridRow) => void }): JSX.Element {
  const { tasks, pupils } = grid;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="card grid" aria-label={text.grid} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.pupils({ count: pupils.length })}</th>
            {tasks.map((task) => (
              <th key={taskKey(task)} scope="col" title={titleOf(task)} aria-label={titleOf(task)}>
                <TaskPicture task={task} />
                <span class="task-title">{shortTitleOf(task)}</span>
                <small>{text.doneCount({ count: pupils.filter(({ done }) => done[taskKey(task)]).length })}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr
              key={pupil.id}
              class={tasks.some((task) => taskState(pupil, task) === 'stuck') ? 'is-stuck' : undefined}
            >
              <th scope="row">
                <button type="button" aria-haspopup="dialog" onClick={() => onPupil(pupil)}>
                  <Face face={pupil.face} />
                  <Name of={pupil} />
                  {pupil.password === 'locked' && (
                    <span class="locked-out" role="img" title={text.lockedOut} aria-label={text.lockedOut}>
                      <Icon icon={KEY} />
                    </span>
                  )}
                </button>
              </th>
              {tasks.map((task) => (
                <td key={taskKey(task)}>
                  <Mark state={taskState(pupil, task)} />
                  <span class="visually-hidden">{text.states[taskState(pupil, task)]}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
