import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_GROUP_NAME_LENGTH, MAX_TASKS, type Task, type TaskSet, taskKey } from '../../../api/friends/index.ts';
import { CHAPTERS, LESSONS, PATH } from '../../../coach/index.ts';
import { RIDDLES, WORLDS } from '../../../riddles/index.ts';
import { formatDate } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/class-teacher.ts';
import learn from '../../../words/compiled/learn.ts';
import riddles from '../../../words/compiled/riddle.ts';
import term from '../../../words/compiled/term.ts';
import { bundledPictures } from '../../pictures/gallery/bundled.ts';
import { categoryLabel } from '../../pictures/labels.tsx';
import { nextTask } from '../../platform/next-task.ts';
import { newId } from '../../profile/roster.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice, Toggle } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useRequest } from '../refusals.ts';
import { shortTitleOf, TaskPicture, titleOf } from '../task-look.tsx';
import { type Named, puzzleId, riddleOf, stepOf, subjectOf } from '../tasks.ts';
import { dealTask } from './deal-task.ts';
import { type Desk, saveSet } from './use-desk.ts';
import './picker.css';

/** Steps of the album's path, from a first puzzle to a full 4×4. */
const STEPS = [1, 5, 9, 21, 27, 47];

const isSame = (one: Named, other: Named): boolean => one.kind === other.kind && subjectOf(one) === subjectOf(other);

/** Lessons in the order of the map, then riddles, and then puzzles from easy to hard. */
function rankOf(task: Named): number {
  if (task.kind === 'lesson') return LESSONS.findIndex(({ id }) => id === task.id);
  const riddle = riddleOf(task);
  return LESSONS.length + (riddle ? RIDDLES.indexOf(riddle) : RIDDLES.length + (stepOf(task) || 0));
}

function stepName(step: number): string {
  const { distance, ...size } = PATH[step]!;
  return distance ? text.stepNear({ ...size, moves: distance }) : text.stepFull(size);
}

interface ShelfProps {
  readonly title: ComponentChildren;
  readonly offered: readonly Named[];
  readonly chosen: readonly Named[];
  readonly onChange: (chosen: readonly Named[]) => void;
}

/** A picture that is chosen already keeps the size that it was chosen with. */
function Shelf({ title, offered, chosen, onChange }: ShelfProps): JSX.Element {
  const chosenAs = (task: Named): Named | undefined => chosen.find((each) => isSame(each, task));
  const count = offered.filter(chosenAs).length;
  function set(tasks: readonly Named[], wanted: boolean): void {
    if (wanted) onChange([...chosen, ...tasks.filter((task) => !chosenAs(task))]);
    else onChange(chosen.filter((each) => !tasks.some((task) => isSame(each, task))));
  }
  return (
    <fieldset class="field shelf">
      <legend>
        <label>
          <input
            type="checkbox"
            checked={count === offered.length}
            indeterminate={count > 0 && count < offered.length}
            onChange={() => set(offered, count < offered.length)}
          />
          {title}
        </label>
      </legend>
      <div class="covering picks">
        {offered.map((task) => (
          <label key={subjectOf(task)}>
            <input
              type="checkbox"
              aria-label={titleOf(chosenAs(task) ?? task)}
              checked={Boolean(chosenAs(task))}
              onChange={() => set([task], !chosenAs(task))}
            />
            <TaskPicture task={{ kind: task.kind, id: (chosenAs(task) ?? task).id }} />
            <Icon icon="check" />
            {task.kind !== 'picture'
              ? shortTitleOf(task)
              : chosenAs(task) && app.size(PATH[stepOf(chosenAs(task)!)] ?? PATH[0]!)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Shelves(shelf: Pick<ShelfProps, 'chosen' | 'onChange'>): JSX.Element {
  const [kind, setKind] = useState<Task['kind']>('lesson');
  const [step, setStep] = useState(STEPS[2]!);
  const [world, setWorld] = useState(0);
  const { data: pictures = [], error } = useLoaded('pictures', bundledPictures);
  const inCategory = (name: string): Named[] =>
    pictures.filter(({ category }) => category === name).map(({ id }) => ({ kind: 'picture', id: puzzleId(id, step) }));
  const worldName = (index: number): string => riddles.worlds[WORLDS[index]!.id];

  return (
    <>
      <Choice
        hideLabel
        label={text.kind}
        options={['lesson', 'riddle', 'picture'] as const}
        name={(each) => text.kinds[each]}
        value={kind}
        onChange={setKind}
      />
      {kind === 'lesson' &&
        CHAPTERS.map(({ id, lessons }) => (
          <Shelf
            key={id}
            title={learn.chapters[id].title}
            offered={lessons.map(({ id }) => ({ kind, id }))}
            {...shelf}
          />
        ))}
      {kind === 'riddle' && (
        <>
          <Choice
            hideLabel
            label={text.kinds.riddle}
            options={[...WORLDS.keys()]}
            name={worldName}
            value={world}
            onChange={setWorld}
          />
          <Shelf
            title={worldName(world)}
            offered={RIDDLES.filter((riddle) => riddle.world === world + 1).map(({ id }) => ({ kind, id }))}
            {...shelf}
          />
        </>
      )}
      {kind === 'picture' && (
        <>
          <Choice label={text.step} options={STEPS} name={stepName} value={step} onChange={setStep} />
          <Alert>{Boolean(error) && app.loadFailed}</Alert>
          {[...new Set(pictures.map(({ category }) => category))].map((name) => (
            <Shelf key={name} title={categoryLabel(name)} offered={inCategory(name)} {...shelf} />
          ))}
        </>
      )}
    </>
  );
}

function newSet(): TaskSet {
  return { id: newId(), name: formatDate(Date.now(), { dateStyle: 'long' }), state: 'draft', pupils: null, tasks: [] };
}

interface PickerProps {
  readonly desk: Desk;
  /** Without one, it makes a new set. */
  readonly set?: TaskSet | undefined;
  readonly onClose: () => void;
}

export default function Picker({ desk, set, onClose }: PickerProps): JSX.Element {
  const [old] = useState(set ?? newSet);
  const [name, setName] = useState(old.name);
  const [pupils, setPupils] = useState(old.pupils);
  const [chosen, setChosen] = useState<readonly Named[]>(old.tasks);
  const request = useRequest();
  const isReady = chosen.length > 0 && pupils?.length !== 0;
  const flip = (id: string): void =>
    setPupils(pupils!.includes(id) ? pupils!.filter((each) => each !== id) : [...pupils!, id]);

  /** The tasks that stay keep their order and their boards. */
  async function save(state: TaskSet['state']): Promise<void> {
    const isIn = (list: readonly Named[], task: Named): boolean => list.some((each) => taskKey(each) === taskKey(task));
    const tasks = old.tasks.filter((task) => isIn(chosen, task));
    for (const task of chosen.filter((each) => !isIn(old.tasks, each)).sort((a, b) => rankOf(a) - rankOf(b))) {
      // Dealing a lesson can take a moment, in which the page must not freeze.
      await nextTask();
      tasks.push(dealTask(task, desk.group.id));
    }
    await saveSet(desk, { ...old, name, pupils, state, tasks });
    onClose();
  }

  return (
    <Dialog wide title={text.setTasks} onClose={onClose}>
      <TextField label={term.sets.name} limit={MAX_GROUP_NAME_LENGTH} value={name} onText={setName} />
      {desk.grid.pupils.length > 0 && (
        <Toggle label={term.sets.some} checked={pupils !== null} onChange={(some) => setPupils(some ? [] : null)} />
      )}
      {pupils && (
        <div class="ticks">
          {desk.grid.pupils.map((pupil) => (
            <label key={pupil.id}>
              <input type="checkbox" checked={pupils.includes(pupil.id)} onChange={() => flip(pupil.id)} />
              <Name of={pupil} />
            </label>
          ))}
        </div>
      )}
      <Shelves chosen={chosen} onChange={(next) => setChosen(next.slice(0, MAX_TASKS))} />
      <div class="dialog-foot row end">
        {request.problem}
        {old.state !== 'open' && (
          <Button disabled={!isReady || request.busy} onClick={() => request.run(() => save(old.state))}>
            {term.sets.later}
          </Button>
        )}
        <Button look="primary" disabled={!isReady} busy={request.busy} onClick={() => request.run(() => save('open'))}>
          {text.save({ count: chosen.length })}
        </Button>
      </div>
    </Dialog>
  );
}
