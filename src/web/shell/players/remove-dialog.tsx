import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import text from '../../../words/compiled/players.ts';
import { removePlayer } from '../../keeping/remove.ts';
import { account } from '../../net/account.ts';
import { TeacherWarning } from '../../net/class-warning.tsx';
import { browserStorage } from '../../platform/storage.ts';
import { nameOf } from '../../profile/names.ts';
import type { Profile } from '../../profile/profile.ts';
import { playAs } from '../../profile/switch.ts';
import { useScoresAction } from '../../standings/feedback.tsx';
import { slotsIn } from '../../store/slots.ts';
import { Toggle } from '../../ui/choice.tsx';
import { ConfirmDialog } from '../../ui/confirm.tsx';

/** The server goes first: if it cannot be reached, the key to the ranked player is still here for another try. */
async function remove({ stores }: Profile, ranked: boolean): Promise<void> {
  if (ranked) await account.erase();
  await removePlayer(browserStorage, stores.slot);
  await playAs(slotsIn(browserStorage)[0]!);
}

export default function RemoveDialog({ profile, onClose }: { profile: Profile; onClose: () => void }): JSX.Element {
  const [ranked, setRanked] = useState(false);
  const action = useScoresAction();
  const name = nameOf(profile.who.value);
  return (
    <ConfirmDialog
      title={text.removeTitle({ name })}
      warning={text.removeWarning({ name })}
      confirm={text.remove}
      action={action}
      onConfirm={() => remove(profile, ranked)}
      onClose={onClose}
    >
      <TeacherWarning />
      {profile.account.value && (
        <Toggle label={text.eraseRanked} note={text.eraseRankedNote} checked={ranked} onChange={setRanked} />
      )}
    </ConfirmDialog>
  );
}
