import type { JSX } from 'preact';
import type { Group } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/friends.ts';
import { CarefulButton } from '../../../classroom/careful-button.tsx';
import { useGeneratedOnly } from '../../../classroom/host-tools.tsx';
import { groups } from '../../../net/groups.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Person } from '../pieces.tsx';
import { adoptChanges, type Self } from '../self.ts';
import { SelfForm } from '../self-form.tsx';

interface MemberDialogProps {
  readonly group: Group;
  readonly person: Person;
  readonly onClose: () => void;
}

/** One's own name and animal, or for the host anyone's. */
export function MemberDialog({ group, person, onClose }: MemberDialogProps): JSX.Element {
  const generatedOnly = useGeneratedOnly();

  async function save({ name, face }: Self): Promise<void> {
    await groups.changeMember(group.id, person.id, name === person.name ? { face } : { name, face });
    if (group.kind === 'friends' && person.id === group.you) adoptChanges(person, { name, face }, generatedOnly);
    onClose();
  }

  return (
    <Dialog title={text.tools.change(person)} onClose={onClose}>
      <SelfForm
        initial={person}
        generatedOnly={generatedOnly}
        nameLabel={text.tools.name}
        submit={text.tools.save}
        onSubmit={save}
      />
      {person.id !== group.you && (
        <CarefulButton
          label={text.tools.removeMember(person)}
          note={text.tools.removeNote}
          run={() => groups.removeMember(group.id, person.id)}
        />
      )}
    </Dialog>
  );
}
