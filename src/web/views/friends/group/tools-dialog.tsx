import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Group } from '../../../../api/friends/index.ts';
import friends from '../../../../words/compiled/friends.ts';
import { CarefulButton } from '../../../classroom/careful-button.tsx';
import { goOn } from '../../../classroom/go-on.ts';
import { GroupLock, NewCodeButton, RenameForm, useGeneratedOnly } from '../../../classroom/host-tools.tsx';
import { groups, ownGroups } from '../../../net/groups.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { PENCIL } from '../../../ui/more-icons.ts';
import { Name } from '../../../ui/name.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Avatar, peopleOf } from '../pieces.tsx';
import { MemberDialog } from './member-dialog.tsx';

const goHome = (leaving: Promise<void>): Promise<void> => goOn(() => leaving.then(() => ({})), { replace: true });

/** What is seldom needed. The host has all of it, and the others their own name and the way out. */
export function ToolsDialog({ group, onClose }: { group: Group; onClose: () => void }): JSX.Element {
  const text = friends.tools;
  const { id, you, kind, members } = group;
  const isHost = group.host === you;
  const people = peopleOf(members).filter((person) => isHost || person.id === you);
  const changing = useSignal<string | undefined>(undefined);
  const changed = people.find((person) => person.id === changing.value);
  const isSecond = useLoaded(id, ownGroups).data?.some((own) => own.id === id && own.isSecond);
  const generatedOnly = useGeneratedOnly();
  return (
    <>
      <Dialog title={text.title} onClose={onClose}>
        {isHost && !generatedOnly && (
          <RenameForm label={text.groupName} name={group.name} onSave={(name) => groups.change(id, { name })} />
        )}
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
          {isHost && <NewCodeButton group={id} />}
          {kind === 'friends' && members.length > 1 && (
            <CarefulButton
              label={text.leave}
              note={isHost ? text.leaveAsHost : text.leaveNote}
              run={() => goHome(groups.removeMember(id, you))}
            />
          )}
          {isHost && !isSecond && (
            <CarefulButton label={text.delete} note={text.deleteNote} run={() => goHome(groups.delete(id))} />
          )}
        </div>
      </Dialog>
      {changed && <MemberDialog group={group} person={changed} onClose={() => (changing.value = undefined)} />}
    </>
  );
}
