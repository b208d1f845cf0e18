import type { JSX } from 'preact';
import { classesOn } from '../../../api/friends/index.ts';
import text from '../../../words/compiled/class.ts';
import { ranked } from '../../net/ranking.ts';
import { navigate } from '../../platform/router.ts';
import type { LocalPupil } from '../../profile/pupils.ts';
import { ConfirmDialog } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { isGone, useRequest } from '../refusals.ts';

/** The pupil's place and work stay with the class. Only the teacher removes those. */
async function leave(pupil: LocalPupil): Promise<void> {
  const classes = classesOn(ranked.line(pupil.token));
  try {
    // After the sign-out, the server would refuse whatever work is still on its way.
    await classes.report(pupil.classId, { done: pupil.done });
    await classes.signOut(pupil.classId);
  } catch (error) {
    if (!isGone(error)) throw error;
  }
  navigate('play', {}, { replace: true });
  pupil.leave();
  toast(text.leftHere);
}

export function LeaveDialog({ pupil, onClose }: { pupil: LocalPupil; onClose: () => void }): JSX.Element {
  return (
    <ConfirmDialog
      title={text.leave}
      warning={text.leaveWarning}
      confirm={text.leave}
      action={useRequest()}
      onConfirm={() => leave(pupil)}
      onClose={onClose}
    />
  );
}
