import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pupil } from '../../../api/friends/index.ts';
import words from '../../../words/compiled/class.ts';
import text from '../../../words/compiled/class-teacher.ts';
import friends from '../../../words/compiled/friends.ts';
import term from '../../../words/compiled/term.ts';
import { groups } from '../../net/groups.ts';
import { hrefOf } from '../../platform/router.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CHART } from '../../ui/more-icons.ts';
import { Name } from '../../ui/name.tsx';
import { CarefulButton } from '../careful-button.tsx';
import { KEYS, KeyPicture } from '../door/keys.tsx';
import { RenameForm } from '../host-tools.tsx';
import { useRequest } from '../refusals.ts';
import { PRINTER } from './icons.ts';
import { classes, type Desk } from './use-desk.ts';

interface PupilDialogProps {
  readonly desk: Desk;
  readonly pupil: Pupil;
  readonly onClose: () => void;
}

function NewPictures({ password }: { password: string }): JSX.Element {
  return (
    <ol class="new-pictures">
      {[...password].map((digit, place) => (
        <li key={place}>
          <KeyPicture name={KEYS[Number(digit)]!} />
          {words.password.keys[KEYS[Number(digit)]!]}
        </li>
      ))}
    </ol>
  );
}

export function PupilDialog({ desk, pupil, onClose }: PupilDialogProps): JSX.Element {
  const [classId, onChange] = [desk.group.id, desk.refresh];
  const { id, name, password } = pupil;
  const [drawn, setDrawn] = useState<string>();
  const request = useRequest();
  const rename = (typed: string): Promise<void> => groups.changeMember(classId, id, { name: typed }).then(onChange);
  const remove = (): Promise<void> => groups.removeMember(classId, id).then(onChange);
  async function reset(): Promise<void> {
    setDrawn((await classes.newPassword(classId, id)).password);
    await onChange();
  }

  return (
    <Dialog title={<Name of={pupil} />} onClose={onClose}>
      <div class="stack" role="status">
        <p>
          {drawn ? text.wasReset({ name }) : password === 'locked' ? text.isLocked({ name }) : text.forgot({ name })}
        </p>
        {drawn && <NewPictures password={drawn} />}
      </div>
      <Button look="primary" busy={request.busy} disabled={Boolean(drawn)} onClick={() => request.run(reset)}>
        {text.reset}
      </Button>
      <div class="row">
        <Button look="small" icon={PRINTER} href={hrefOf('class', { id: classId, print: 'cards', pupils: id })}>
          {term.cards.one}
        </Button>
        <Button look="small" icon={CHART} href={hrefOf('class', { id: classId, print: 'report', pupils: id })}>
          {term.pages.report}
        </Button>
      </div>
      {request.problem}
      <RenameForm label={text.name} name={name} onSave={rename} />
      <CarefulButton look="danger" label={friends.tools.removeMember(pupil)} note={text.removeNote} run={remove} />
    </Dialog>
  );
}
