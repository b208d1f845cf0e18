import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_TASKS, type Task, taskKey } from '../../../api/friends/index.ts';
import { CHAPTERS, LESSONS, PATH } from '../../../coach/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/class-teacher.ts';
import learn from '../../../words/compiled/learn.ts';
import { bundledPictures } from '../../pictures/gallery/bundled.ts';
import { categoryLabel } from '../../pictures/labels.tsx';
import { nextTask } from '../../platform/next-task.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useRequest } from '../refusals.ts';
import { shortTitleOf, TaskPicture, titleOf } from '../task-look.tsx';
import { puzzleId, stepOf, subjectOf } from '../tasks.ts';
import { dealTask } from './deal-task.ts';
import './picker.css';

type Named = Pick<Task, 'kind' | 'id'>;

/** Steps of the album's path, from a first puzzle to a full 4×4. */
const STEPS = [1, 5, 9, 21, 27, 47];

const isSame = (one: Named, other: Named): boolean => one.kind === other.kind && subjectOf(one) === subjectOf(other);

/** Lessons in the order of the map, and then puzzles from easy to hard. */
const rankOf = (task: Named): number =>
  task.kind === 'lesson' ? LESSONS.findIndex(({ id }) => id === task.id) : LESSONS.length + (stepOf(task) || 0);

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
            {task.kind === 'lesson'
              ? shortTitleOf(task)
              : chosenAs(task) && app.size(PATH[stepOf(chosenAs(task)!)] ?? PATH[0]!)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface PickerProps {
  readonly classId: string;
  readonly tasks: readonly Task[];
  readonly onSave: (tasks: readonly Task[]) => Promise<void>;
  readonly onClose: () => void;
}

export default function Picker({ classId, tasks, onSave, onClose }: PickerProps): JSX.Element {
  const [chosen, setChosen] = useState<readonly Named[]>(tasks);
  const [kind, setKind] = useState<'lesson' | 'picture'>('lesson');
  const [step, setStep] = useState(STEPS[2]!);
  const { data: pictures = [], error } = useLoaded('pictures', bundledPictures);
  const request = useRequest();
  const shelf = { chosen, onChange: setChosen };
  const inCategory = (name: string): Named[] =>
    pictures.filter(({ category }) => category === name).map(({ id }) => ({ kind: 'picture', id: puzzleId(id, step) }));

  async function save(): Promise<void> {
    const dealt: Task[] = [];
    for (const task of chosen.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_TASKS)) {
      // Dealing a lesson can take a moment, in which the page must not freeze.
      await nextTask();
      dealt.push(tasks.find((each) => taskKey(each) === taskKey(task)) ?? dealTask(task, classId));
    }
    await onSave(dealt);
    onClose();
  }

  return (
    <Dialog wide title={text.setTasks} onClose={onClose}>
      <Choice
        hideLabel
        label={text.kind}
        options={['lesson', 'picture'] as const}
        name={(each) => text.kinds[each]}
        value={kind}
        onChange={setKind}
      />
      {kind === 'lesson' ? (
        CHAPTERS.map(({ id, lessons }) => (
          <Shelf
            key={id}
            title={learn.chapters[id].title}
            offered={lessons.map(({ id }) => ({ kind, id }))}
            {...shelf}
          />
        ))
      ) : (
        <>
          <Choice label={text.step} options={STEPS} name={stepName} value={step} onChange={setStep} />
          <Alert>{Boolean(error) && app.loadFailed}</Alert>
          {[...new Set(pictures.map(({ category }) => category))].map((name) => (
            <Shelf key={name} title={categoryLabel(name)} offered={inCategory(name)} {...shelf} />
          ))}
        </>
      )}
      <div class="picker-foot row end">
        {request.problem}
        <Button disabled={chosen.length === 0} onClick={() => setChosen([])}>
          {text.clear}
        </Button>
        <Button look="primary" busy={request.busy} onClick={() => request.run(save)}>
          {text.save({ count: chosen.length })}
        </Button>
      </div>
    </Dialog>
  );
}
