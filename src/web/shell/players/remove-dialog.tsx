import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import app from '../../../words/compiled/app.ts';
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
import { useAction } from '../../standings/feedback.tsx';
import { Toggle } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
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
  const action = useAction();
  const name = nameOf(who.value);
  return (
    <Dialog title={text.removeTitle({ name })} onClose={onClose}>
      <p>{text.removeWarning({ name })}</p>
      <TeacherWarning />
      {player.value && (
        <Toggle label={text.eraseRanked} note={text.eraseRankedNote} checked={ranked} onChange={setRanked} />
      )}
      {ranked && seats.value.length > 0 && <p class="notice">{text.erasesClass}</p>}
      {action.problem}
      <div class="row end">
        <button type="button" class="button" autofocus disabled={action.busy} onClick={onClose}>
          {app.cancel}
        </button>
        <button
          type="button"
          class="button danger"
          aria-disabled={action.busy}
          onClick={() => action.run(() => remove(ranked))}
        >
          {text.remove}
        </button>
      </div>
    </Dialog>
  );
}
