import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Pupil, RESET_MINUTES } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/class-teacher.ts';
import friends from '../../../../words/compiled/friends.ts';
import { groups } from '../../../net/groups.ts';
import { MAX_NAME_LENGTH } from '../../../profile/names.ts';
import { ConfirmDialog, Dialog } from '../../../ui/dialog.tsx';
import { Name } from '../face.tsx';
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
  const [removing, setRemoving] = useState(false);
  const request = useRequest();
  const change = (work: () => Promise<void>): Promise<void> => request.run(() => work().then(onChange));
  const { tools } = friends;

  function rename(event: Event): void {
    event.preventDefault();
    void change(() => groups.changeMember(classId, id, { name: typed }));
  }

  return (
    <>
      <Dialog title={<Name name={name} />} onClose={onClose}>
        <p class={password === 'open' ? 'notice good' : undefined} role="status">
          {password === 'open'
            ? text.wasReset({ name, minutes: RESET_MINUTES })
            : password === 'locked'
              ? text.isLocked({ name })
              : text.forgot({ name })}
        </p>
        <button
          type="button"
          class="button primary"
          aria-disabled={request.busy}
          onClick={() => change(() => classes.resetPassword(classId, id))}
        >
          {text.reset}
        </button>
        <form class="rename" onSubmit={rename}>
          <label class="field">
            <span>{text.name}</span>
            <input
              class="input"
              dir="auto"
              autocomplete="off"
              maxLength={MAX_NAME_LENGTH}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button" aria-disabled={typed === name}>
            {tools.save}
          </button>
        </form>
        {request.problem}
        <button type="button" class="button danger" aria-haspopup="dialog" onClick={() => setRemoving(true)}>
          {tools.removeMember(pupil)}
        </button>
      </Dialog>
      {removing && (
        <ConfirmDialog
          danger
          title={tools.removeMember(pupil)}
          confirm={tools.removeMember(pupil)}
          onConfirm={() => change(() => groups.removeMember(classId, id))}
          onClose={() => setRemoving(false)}
        >
          {tools.removeNote}
        </ConfirmDialog>
      )}
    </>
  );
}
