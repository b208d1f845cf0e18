import type { JSX } from 'preact';
import { type Pupil, RESET_MINUTES } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/class-teacher.ts';
import { hrefOf } from '../../../platform/router.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Name } from '../face.tsx';
import { useRequest } from '../use-request.tsx';
import { classes } from './use-grid.ts';

interface PupilDialogProps {
  readonly classId: string;
  readonly pupil: Pupil;
  readonly onReset: () => Promise<void>;
  readonly onClose: () => void;
}

export function PupilDialog({ classId, pupil, onReset, onClose }: PupilDialogProps): JSX.Element {
  const request = useRequest();
  const { name, password } = pupil;
  const reset = (): unknown => request.run(() => classes.resetPassword(classId, pupil.id).then(onReset));
  return (
    <Dialog title={<Name name={name} />} onClose={onClose}>
      <p class={password === 'open' ? 'notice good' : undefined} role="status">
        {password === 'open'
          ? text.wasReset({ name, minutes: RESET_MINUTES })
          : password === 'locked'
            ? text.isLocked({ name })
            : text.forgot({ name })}
      </p>
      {request.problem}
      <button type="button" class="button primary" aria-disabled={request.busy} onClick={reset}>
        {text.reset}
      </button>
      <a href={hrefOf('friends', { group: classId })}>{text.renameOrRemove}</a>
    </Dialog>
  );
}
