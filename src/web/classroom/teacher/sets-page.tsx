import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isFor, type TaskSet, taskKey } from '../../../api/friends/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import teacher from '../../../words/compiled/class-teacher.ts';
import words from '../../../words/compiled/term.ts';
import unit from '../../../words/compiled/unit.ts';
import { hrefOf } from '../../platform/router.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { PLUS } from '../../ui/more-icons.ts';
import { asTyped } from '../../ui/name.tsx';
import { useRequest } from '../refusals.ts';
import { nameOfSet } from '../report/results.ts';
import { TaskPicture, titleOf } from '../task-look.tsx';
import { IDEAS, type Idea, UNIT, unitSet } from '../unit/unit.ts';
import { SetDialog } from './set-dialog.tsx';
import { type Desk, saveSet } from './use-desk.ts';

export const Picker = lazy(() => import('./picker.tsx'));

function UnitCard({ desk, idea }: { desk: Desk; idea: Idea }): JSX.Element {
  const { id } = desk.group;
  const { title } = unit[idea];
  const request = useRequest();
  const open = (): Promise<void> => saveSet(desk, { ...unitSet(idea, id), state: 'open' });
  return (
    <li class="card unit-card">
      <TaskPicture task={UNIT[idea].together} />
      <h3>
        {formatNumber(IDEAS.indexOf(idea) + 1)}. {title}
      </h3>
      <div class="row">
        <Button
          look="small primary"
          aria-label={words.sets.openNamed({ name: title })}
          busy={request.busy}
          onClick={() => request.run(open)}
        >
          {words.sets.open}
        </Button>
        <Button look="small" href={hrefOf('class', { id, print: 'plan', set: idea })}>
          {words.plan.title}
        </Button>
      </div>
      {request.problem}
    </li>
  );
}

/** The lessons of the unit that the class has not had. */
export function UnitShelf({ desk }: { desk: Desk }): JSX.Element | null {
  const left = IDEAS.filter((idea) => !desk.term.sets.some(({ plan }) => plan === idea));
  if (left.length === 0) return null;
  return (
    <section class="stack unit">
      <h2>{words.sets.unit}</h2>
      <ul>
        {left.map((idea) => (
          <UnitCard key={idea} desk={desk} idea={idea} />
        ))}
      </ul>
    </section>
  );
}

function SetCard({ desk, set, onMore }: { desk: Desk; set: TaskSet; onMore: () => void }): JSX.Element {
  const text = words.sets;
  const request = useRequest();
  const [name, isOpen] = [nameOfSet(set), set.state === 'open'];
  const count = desk.grid.pupils.filter(({ id }) => isFor(set, id)).length;
  return (
    <li class={`card set-card ${set.state}`}>
      <div>
        <h2>{asTyped(name)}</h2>
        <p class="muted small">
          <b>{text.states[set.state]}</b> · {set.pupils ? teacher.pupils({ count }) : text.everyone}
        </p>
      </div>
      <div class="set-tasks">
        {set.tasks.map((task) => (
          <a
            key={taskKey(task)}
            href={hrefOf('class', { id: desk.group.id, project: set.id, task: taskKey(task) })}
            title={titleOf(task)}
            aria-label={titleOf(task)}
          >
            <TaskPicture task={task} />
          </a>
        ))}
      </div>
      <div class="row">
        <Button
          look={set.state === 'draft' ? 'small primary' : 'small'}
          aria-label={isOpen ? text.closeNamed({ name }) : text.openNamed({ name })}
          busy={request.busy}
          onClick={() => request.run(() => saveSet(desk, { ...set, state: isOpen ? 'closed' : 'open' }))}
        >
          {isOpen ? text.close : text.open}
        </Button>
        <IconButton icon="more" opensDialog label={text.more({ name })} onClick={onMore} />
      </div>
      {request.problem}
    </li>
  );
}

export function SetsPage({ desk }: { desk: Desk }): JSX.Element {
  const [over, setOver] = useState<{ dialog: 'more' | 'edit'; set?: string }>();
  const close = (): void => setOver(undefined);
  const set = desk.term.sets.find(({ id }) => id === over?.set);
  return (
    <>
      <div class="row">
        <Button look="primary" icon={PLUS} opensDialog onClick={() => setOver({ dialog: 'edit' })}>
          {words.sets.new}
        </Button>
      </div>
      <ul class="sets">
        {desk.term.sets.map((each) => (
          <SetCard key={each.id} desk={desk} set={each} onMore={() => setOver({ dialog: 'more', set: each.id })} />
        ))}
      </ul>
      <UnitShelf desk={desk} />
      {over?.dialog === 'edit' && <Picker desk={desk} set={set} onClose={close} />}
      {over?.dialog === 'more' && set && (
        <SetDialog desk={desk} set={set} onEdit={() => setOver({ dialog: 'edit', set: set.id })} onClose={close} />
      )}
    </>
  );
}
