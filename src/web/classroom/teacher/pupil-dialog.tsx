import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pupil } from '../../../api/friends/index.ts';
import words from '../../../words/compiled/class.ts';
import text from '../../../words/compiled/class-teacher.ts';
import friends from '../../../words/compiled/friends.ts';
import { groups } from '../../net/groups.ts';
import { MAX_NAME_LENGTH } from '../../profile/names.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/form.tsx';
import { Name } from '../../ui/name.tsx';
import { KEYS, KeyPicture } from '../door/keys.tsx';
import { useRequest } from '../refusals.ts';
import { classes } from './use-grid.ts';

interface PupilDialogProps {
  readonly classId: string;
  readonly pupil: Pupil;
  readonly onChange: () => Promise<void>;
  readonly onClose: () => void;
}

/** The server tells them only once. */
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

export function PupilDialog({ classId, pupil, onChange, onClose }: PupilDialogProps): JSX.Element {
  const { id, name, password } = pupil;
  const [typed, setTyped] = useState(name);
  const [drawn, setDrawn] = useState<string>();
  const request = useRequest();
  const change = (work: () => Promise<void>): Promise<void> => request.run(() => work().then(onChange));
  const { tools } = friends;

  const reset = (): Promise<void> => change(async () => setDrawn((await classes.newPassword(classId, id)).password));
  const rename = (): Promise<void> => change(() => groups.changeMember(classId, id, { name: typed }));

  return (
    <Dialog title={<Name of={pupil} />} onClose={onClose}>
      <div class="stack" role="status">
        <p>
          {drawn ? text.wasReset({ name }) : password === 'locked' ? text.isLocked({ name }) : text.forgot({ name })}
        </p>
        {drawn && <NewPictures password={drawn} />}
      </div>
      <Button look="primary" busy={request.busy} disabled={Boolean(drawn)} onClick={reset}>
        {text.reset}
      </Button>
      <Form class="rename" onSubmit={rename}>
        <TextField label={text.name} maxLength={MAX_NAME_LENGTH} value={typed} onText={setTyped}>
          <Button type="submit" disabled={typed === name}>
            {tools.save}
          </Button>
        </TextField>
      </Form>
      {request.problem}
      <ConfirmButton
        look="danger"
        label={tools.removeMember(pupil)}
        ask={{ warning: text.removeNote, onConfirm: () => change(() => groups.removeMember(classId, id)) }}
      />
    </Dialog>
  );
}
