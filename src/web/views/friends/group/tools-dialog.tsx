import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Group } from '../../../../api/friends/index.ts';
import friends from '../../../../words/compiled/friends.ts';
import { goOn } from '../../../classroom/go-on.ts';
import { GroupLock } from '../../../classroom/group-lock.tsx';
import { useRequest } from '../../../classroom/refusals.ts';
import { groups } from '../../../net/groups.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { closeThen, Dialog } from '../../../ui/dialog.tsx';
import { Form, TextField } from '../../../ui/form.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { PENCIL } from '../../../ui/more-icons.ts';
import { Name } from '../../../ui/name.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { CarefulButton } from '../careful-button.tsx';
import { Avatar, peopleOf } from '../pieces.tsx';
import { suggestName } from '../self.ts';
import { MemberDialog } from './member-dialog.tsx';

const goHome = (leaving: Promise<void>): Promise<void> => goOn(() => leaving.then(() => ({})), { replace: true });

function GroupName({ group }: { group: Group }): JSX.Element | null {
  const text = friends.tools;
  const name = useSignal(group.name);
  const action = useRequest();
  if (useLoaded('', suggestName).data?.generatedOnly) return null;
  return (
    <Form
      class="field"
      onSubmit={() => action.run(() => groups.change(group.id, { name: name.value }).then(() => announce(text.saved)))}
    >
      <TextField label={text.groupName} maxLength={300} value={name.value} onText={(typed) => (name.value = typed)}>
        <Button type="submit" busy={action.busy} disabled={name.value === group.name}>
          {text.save}
        </Button>
      </TextField>
      {action.problem}
    </Form>
  );
}

/** What is seldom needed. The host has all of it, and the others their own name and the way out. */
export function ToolsDialog({ group, onClose }: { group: Group; onClose: () => void }): JSX.Element {
  const text = friends.tools;
  const { id, you, kind, members } = group;
  const isHost = group.host === you;
  const people = peopleOf(members).filter((person) => isHost || person.id === you);
  const changing = useSignal<string | undefined>(undefined);
  const changed = people.find((person) => person.id === changing.value);
  const newCode = (): Promise<void> => groups.newCode(id).then(() => closeThen(() => toast(text.codeChanged)));
  return (
    <>
      <Dialog title={text.title} onClose={onClose}>
        {isHost && <GroupName group={group} />}
        {isHost && <GroupLock group={group} />}
        <ul class="member-list">
          {people.map((person) => (
            <li key={person.id}>
              <button
                type="button"
                aria-label={text.change(person)}
                aria-haspopup="dialog"
                onClick={() => (changing.value = person.id)}
              >
                <Avatar of={person} />
                <Name of={person} />
                <Icon icon={PENCIL} />
              </button>
            </li>
          ))}
        </ul>
        <div class="tools">
          {isHost && <CarefulButton label={text.newCode} note={text.newCodeNote} run={newCode} />}
          {kind === 'friends' && members.length > 1 && (
            <CarefulButton
              label={text.leave}
              note={isHost ? text.leaveAsHost : text.leaveNote}
              run={() => goHome(groups.removeMember(id, you))}
            />
          )}
          {isHost && <CarefulButton label={text.delete} note={text.deleteNote} run={() => goHome(groups.delete(id))} />}
        </div>
      </Dialog>
      {changed && <MemberDialog group={group} person={changed} onClose={() => (changing.value = undefined)} />}
    </>
  );
}
