import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Pupil, RESET_MINUTES } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/class-teacher.ts';
import friends from '../../../../words/compiled/friends.ts';
import { groups } from '../../../net/groups.ts';
import { MAX_NAME_LENGTH } from '../../../profile/names.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmButton } from '../../../ui/confirm.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Form, TextField } from '../../../ui/form.tsx';
import { Name } from '../../../ui/name.tsx';
import { useRequest } from '../use-request.ts';
import { classes } from './use-grid.ts';

interface PupilDialogProps {
  readonly classId: string;
  readonly pupil: Pupil;
  readonly onChange: () => Promise<void>;
  readonly onClose: () => void;
}

export function PupilDialog({ classId, pupil, onChange, onClose }: PupilDialogProps): JSX.Element {
  const { id, name, password } = pupil;
  const [typed, setTyped] = useState(name);
  const request = useRequest();
  const change = (work: () => Promise<void>): Promise<void> => request.run(() => work().then(onChange));
  const { tools } = friends;

  const rename = (): Promise<void> => change(() => groups.changeMember(classId, id, { name: typed }));

  return (
    <Dialog title={<Name of={pupil} />} onClose={onClose}>
      <p class={password === 'open' ? 'notice good' : undefined} role="status">
        {password === 'open'
          ? text.wasReset({ name, minutes: RESET_MINUTES })
          : password === 'locked'
            ? text.isLocked({ name })
            : text.forgot({ name })}
      </p>
      <Button look="primary" busy={request.busy} onClick={() => change(() => classes.resetPassword(classId, id))}>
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
        ask={{ warning: tools.removeNote, onConfirm: () => change(() => groups.removeMember(classId, id)) }}
      />
    </Dialog>
  );
}
