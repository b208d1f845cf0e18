import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TaskSet } from '../../../api/friends/index.ts';
import words from '../../../words/compiled/term.ts';
import { type OwnGroup, ownGroups } from '../../net/groups.ts';
import { hrefOf, type Params } from '../../platform/router.ts';
import { newId } from '../../profile/roster.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { LEARN, PENCIL } from '../../ui/more-icons.ts';
import { asTyped } from '../../ui/name.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { CarefulButton } from '../careful-button.tsx';
import { ClassNote } from '../class-note.tsx';
import { useRequest } from '../refusals.ts';
import { nameOfSet } from '../report/results.ts';
import { planOf } from '../unit/unit.ts';
import { dealTask } from './deal-task.ts';
import { PRINTER, SCREEN } from './icons.ts';
import { classes, type Desk } from './use-desk.ts';

/** The copy is for the whole of the other class, which does not see it yet. */
function CopyButton({ set, to }: { set: TaskSet; to: OwnGroup }): JSX.Element {
  const [id] = useState(newId);
  const [isCopied, setCopied] = useState(false);
  const request = useRequest();
  async function copy(): Promise<void> {
    const tasks = set.tasks.map((task) => ({ ...task, ...dealTask(task, to.id) }));
    await classes.saveSet(to.id, { ...set, id, state: 'draft', pupils: null, tasks });
    setCopied(true);
  }
  return (
    <>
      <Button
        icon={isCopied ? 'check' : 'copy'}
        disabled={isCopied}
        busy={request.busy}
        onClick={() => request.run(copy)}
      >
        <span>
          {(isCopied ? words.sets.copied : words.sets.copy)(to)}{' '}
          <small class="muted">
            <ClassNote group={to} />
          </small>
        </span>
      </Button>
      {request.problem}
    </>
  );
}

interface SetDialogProps {
  readonly desk: Desk;
  readonly set: TaskSet;
  readonly onEdit: () => void;
  readonly onClose: () => void;
}

export function SetDialog({ desk, set, onEdit, onClose }: SetDialogProps): JSX.Element {
  const { id } = desk.group;
  const { data: groups = [] } = useLoaded('', ownGroups);
  const others = groups.filter((group) => group.kind === 'class' && group.isHost && group.id !== id);
  const to = (params: Params): string => hrefOf('class', { id, ...params });
  return (
    <Dialog title={asTyped(nameOfSet(set))} onClose={onClose}>
      <Button icon={PENCIL} opensDialog onClick={onEdit}>
        {words.sets.edit}
      </Button>
      <Button icon={SCREEN} href={to({ project: set.id })}>
        {words.projector.title}
      </Button>
      {planOf(set) && (
        <Button icon={LEARN} href={to({ print: 'plan', set: set.id })}>
          {words.plan.title}
        </Button>
      )}
      <Button icon={PRINTER} href={to({ print: 'worksheet', set: set.id })}>
        {words.sheet.title}
      </Button>
      {others.map((other) => (
        <CopyButton key={other.id} set={set} to={other} />
      ))}
      <CarefulButton
        label={words.sets.delete}
        note={words.sets.deleteNote}
        run={() => classes.deleteSet(id, set.id).then(desk.refresh)}
      />
    </Dialog>
  );
}
