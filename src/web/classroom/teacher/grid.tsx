import type { JSX } from 'preact';
import {
  type Grid,
  type GridRow,
  isFor,
  type Task,
  type TaskSet,
  type TaskState,
  taskKey,
  taskState,
} from '../../../api/friends/index.ts';
import { formatList, formatNumber } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/class-teacher.ts';
import { Icon, type IconSource } from '../../ui/icon.tsx';
import { asTyped, Name } from '../../ui/name.tsx';
import { Face } from '../face.tsx';
import { inGroupsOf } from '../in-groups.ts';
import { TaskPicture, titleOf } from '../task-look.tsx';

const MOST_TASKS_FOR_THREE_TABLES = 8;
const LEAST_ROWS = 10;

const KEY = { path: 'M3 15a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M11 12l9-9M16 7l3 3' };

/** Each state has a sign and a shape of its own, as well as a colour. */
const SIGNS: Record<TaskState, IconSource | undefined> = {
  stuck: { path: 'M12 5v9M12 19h.01' },
  working: 'more',
  alone: 'check',
  hints: 'hint',
  waiting: undefined,
};

export function Mark({ state }: { state: TaskState }): JSX.Element {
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

const isStuck = ({ now }: GridRow): boolean => now?.stuck ?? false;
const needOf = (pupil: GridRow): number => (isStuck(pupil) ? 2 : Number(pupil.password === 'locked'));

/** In any open set. It keeps to one line, so the grid does not jump. */
export function StuckNow({ grid: { pupils, tasks }, stale }: { grid: Grid; stale: boolean }): JSX.Element {
  const stuck = pupils.flatMap((pupil) =>
    tasks.filter((task) => taskState(pupil, task) === 'stuck').map((task) => ({ name: pupil.name, task })),
  );
  const named = stuck.map(({ name, task }) => (stuck.length > 2 ? name : `${name} · ${titleOf(task)}`));
  return (
    <p class={stuck.length > 0 && !stale ? 'stuck-now some' : 'stuck-now'} role="status">
      {stale ? (
        text.stale
      ) : stuck.length === 0 ? (
        text.nobodyStuck
      ) : (
        <>
          <b>{text.states.stuck}</b> {asTyped(formatList(named))}
        </>
      )}
    </p>
  );
}

function PupilButton({ pupil, onClick }: { pupil: GridRow; onClick: () => void }): JSX.Element {
  return (
    <button type="button" aria-haspopup="dialog" title={pupil.name} onClick={onClick}>
      <Face face={pupil.face} />
      <Name of={pupil} />
      {pupil.password === 'locked' && (
        <span class="locked-out" role="img" title={text.lockedOut} aria-label={text.lockedOut}>
          <Icon icon={KEY} />
        </span>
      )}
    </button>
  );
}

interface GridProps {
  readonly grid: Grid;
  readonly set: TaskSet | undefined;
  readonly onPupil: (pupil: GridRow) => void;
}

/** The children of a set, with those who need help first, in as many tables side by side as a laptop has room for. */
export function GridTables({ grid, set, onPupil }: GridProps): JSX.Element {
  const tasks = set?.tasks ?? [];
  const pupils = grid.pupils.filter(({ id }) => !set || isFor(set, id)).sort((a, b) => needOf(b) - needOf(a));
  const tables = tasks.length <= MOST_TASKS_FOR_THREE_TABLES ? 3 : 2;
  const rows = Math.max(LEAST_ROWS, Math.ceil(pupils.length / tables));
  const doneCount = (task: Task): number => pupils.filter(({ done }) => done[taskKey(task)]).length;
  const labelOf = (task: Task): string => formatList([titleOf(task), text.doneCount({ count: doneCount(task) })]);
  return (
    <section class="grid" aria-label={text.grid}>
      {inGroupsOf(rows, pupils).map((some, index) => (
        <div key={index} class="card">
          <table>
            <thead>
              <tr>
                <th scope="col">{index === 0 ? text.pupils({ count: pupils.length }) : text.name}</th>
                {tasks.map((task) => (
                  <th key={taskKey(task)} scope="col" title={labelOf(task)} aria-label={labelOf(task)}>
                    <TaskPicture task={task} />
                    {formatNumber(doneCount(task))}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {some.map((pupil) => (
                <tr key={pupil.id} class={isStuck(pupil) ? 'is-stuck' : undefined}>
                  <th scope="row">
                    <PupilButton pupil={pupil} onClick={() => onPupil(pupil)} />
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
        </div>
      ))}
    </section>
  );
}
