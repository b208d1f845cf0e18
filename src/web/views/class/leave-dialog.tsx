import type { JSX } from 'preact';
import { classesOn, groupsOn } from '../../../api/friends/index.ts';
import { ApiError } from '../../../api/index.ts';
import text from '../../../words/compiled/class.ts';
import { identity, ranked } from '../../net/ranking.ts';
import { navigate } from '../../platform/router.ts';
import { dropSeat, type Seated } from '../../profile/seats.ts';
import { ConfirmDialog } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.tsx';
import { isGone } from './no-class.tsx';
import { useRequest } from './use-request.ts';

/** Three pictures are too weak a key to erase a child's work, so only the device that joined can. */
async function leave(seat: Seated): Promise<void> {
  const line = ranked.line(identity.value?.token);
  try {
    await groupsOn(line).removeMember(seat.classId, seat.member);
    toast(text.left);
  } catch (error) {
    if (error instanceof ApiError && error.code === 'not-host') {
      await classesOn(line).signOut(seat.classId);
      toast(text.leftHere);
    } else if (!isGone(error)) throw error;
  }
  navigate('play', {}, { replace: true });
  dropSeat(seat);
}

export function LeaveDialog({ seat, onClose }: { seat: Seated; onClose: () => void }): JSX.Element {
  return (
    <ConfirmDialog
      title={text.leave}
      warning={text.leaveWarning}
      confirm={text.leave}
      action={useRequest()}
      onConfirm={() => leave(seat)}
      onClose={onClose}
    />
  );
}
