import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import text from '../../../words/compiled/players.ts';
import { TeacherWarning } from '../../net/class-warning.tsx';
import { account } from '../../net/player.ts';
import { player } from '../../net/ranking.ts';
import { slots } from '../../platform/local.ts';
import { nameOf } from '../../profile/names.ts';
import { removeOpenPlayer } from '../../profile/roster.ts';
import { seats } from '../../profile/seats.ts';
import { playAs } from '../../profile/switch.ts';
import { who } from '../../profile/who.ts';
import { useScoresAction } from '../../standings/feedback.tsx';
import { Toggle } from '../../ui/choice.tsx';
import { ConfirmDialog } from '../../ui/confirm.tsx';
import { deleteHistory } from '../../views/speed/history/database.ts';

/** A frozen tab can hold up the deletion of a database, which then goes ahead without this page. */
const DELETE_PATIENCE_MS = 2000;

/** The server goes first: if it cannot be reached, the key to the ranked player is still here for another try. */
async function remove(ranked: boolean): Promise<void> {
  if (ranked) await account.erase();
  const deleted = deleteHistory().catch(() => {});
  removeOpenPlayer();
  await Promise.race([deleted, new Promise((resolve) => setTimeout(resolve, DELETE_PATIENCE_MS))]);
  playAs(slots()[0]!);
  // The button stays busy until the page has gone.
  await new Promise(() => {});
}

export default function RemoveDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [ranked, setRanked] = useState(false);
  const action = useScoresAction();
  const name = nameOf(who.value);
  return (
    <ConfirmDialog
      title={text.removeTitle({ name })}
      warning={text.removeWarning({ name })}
      confirm={text.remove}
      action={action}
      onConfirm={() => remove(ranked)}
      onClose={onClose}
    >
      <TeacherWarning />
      {player.value && (
        <Toggle label={text.eraseRanked} note={text.eraseRankedNote} checked={ranked} onChange={setRanked} />
      )}
      {ranked && seats.value.length > 0 && <p class="notice">{text.erasesClass}</p>}
    </ConfirmDialog>
  );
}
