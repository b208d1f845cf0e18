import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import text from '../../../words/compiled/players.ts';
import { TeacherWarning } from '../../classroom/teacher-warning.tsx';
import { removePlayer } from '../../keeping/remove.ts';
import { account } from '../../net/account.ts';
import { browserStorage } from '../../platform/storage.ts';
import { nameOf } from '../../profile/names.ts';
import type { Profile } from '../../profile/profile.ts';
import { playAs } from '../../profile/switch.ts';
import { useScoresAction } from '../../standings/feedback.tsx';
import { copy } from '../../store/kept/copy.ts';
import { slotsIn } from '../../store/slots.ts';
import { Toggle } from '../../ui/choice.tsx';
import { ConfirmDialog } from '../../ui/confirm.tsx';

/** The server goes first: if it cannot be reached, the key to the ranked player is still here for another try. */
async function remove({ stores }: Profile, ranked: boolean, onlyHere: boolean): Promise<void> {
  if (ranked) await account.erase();
  await removePlayer(browserStorage, stores.slot, !onlyHere);
  await playAs(slotsIn(browserStorage)[0]!);
}

export default function RemoveDialog({ profile, onClose }: { profile: Profile; onClose: () => void }): JSX.Element {
  const [ranked, setRanked] = useState(false);
  const [onlyHere, setOnlyHere] = useState(false);
  const hasCopy = copy.value !== null && !copy.value.ended;
  const action = useScoresAction();
  const name = nameOf(profile.who.value);
  return (
    <ConfirmDialog
      title={text.removeTitle({ name })}
      warning={text.removeWarning({ name })}
      confirm={text.remove}
      action={action}
      onConfirm={() => remove(profile, ranked && !onlyHere, onlyHere)}
      onClose={onClose}
    >
      {hasCopy && <Toggle label={text.onlyHere} note={text.onlyHereNote} checked={onlyHere} onChange={setOnlyHere} />}
      <TeacherWarning />
      {profile.account.value && !onlyHere && (
        <Toggle label={text.eraseRanked} note={text.eraseRankedNote} checked={ranked} onChange={setRanked} />
      )}
    </ConfirmDialog>
  );
}
