import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/players.ts';
import { hasServer } from '../../net/server.ts';
import { hrefOf } from '../../platform/router.ts';
import { browserStorage } from '../../platform/storage.ts';
import { isLocked } from '../../profile/lock.ts';
import { nameOf } from '../../profile/names.ts';
import { playersOpen } from '../../profile/players-open.ts';
import type { Playing } from '../../profile/profile.ts';
import { pupilsIn } from '../../profile/pupils.ts';
import { playersIn } from '../../profile/roster.ts';
import { playAs } from '../../profile/switch.ts';
import { faceUrl } from '../../store/kept/who.ts';
import { chooseSlot } from '../../store/slots.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { DOWNLOAD, LEARN, PENCIL, PLUS, QR_ICON, TRASH } from '../../ui/more-icons.ts';
import { PlayerForm } from './player-form.tsx';
import './players.css';

const BackupDialog = lazy(() => import('./backup-dialog.tsx'));
const ClearDialog = lazy(() => import('./clear-dialog.tsx'));
const RemoveDialog = lazy(() => import('./remove-dialog.tsx'));

function close(): void {
  playersOpen.value = false;
}

function choose(slot: string, open: string): void {
  if (slot !== open) void playAs(slot);
  else {
    chooseSlot(browserStorage, slot);
    close();
  }
}

/** A pupil finds their own player by their name on the class list, whether or not they have used this browser. */
function ClassLists(): JSX.Element {
  const classes = new Map(pupilsIn(browserStorage).map(({ classId, className }) => [classId, className]));
  return (
    <>
      {[...classes].map(([id, name]) => (
        <Button key={id} look="primary" icon={LEARN} href={hrefOf('class', { id, show: 'list' })} onClick={close}>
          {text.findInClass({ name })}
        </Button>
      ))}
    </>
  );
}

export default function PlayersDialog({ slot, profile }: Playing): JSX.Element {
  const [over, setOver] = useState<'add' | 'change' | 'backup' | 'remove' | 'clear'>();
  const [, redraw] = useState({});
  const back = (): void => setOver(undefined);
  // Another tab may add or remove someone.
  useLayoutEffect(() => {
    const watching = new AbortController();
    addEventListener('storage', () => redraw({}), watching);
    return () => watching.abort();
  }, []);

  return (
    <>
      <Dialog title={app.who} onClose={close}>
        <ClassLists />
        <div class="player-list">
          {playersIn(browserStorage).map((player) => (
            <button
              key={player.slot}
              type="button"
              aria-current={player.slot === slot}
              onClick={() => choose(player.slot, slot)}
            >
              <img src={faceUrl(player)} alt="" />
              <span dir="auto" translate={!player.name}>
                {nameOf(player)}
              </span>
            </button>
          ))}
          <button type="button" aria-haspopup="dialog" onClick={() => setOver('add')}>
            <Icon icon={PLUS} />
            <span>{text.add}</span>
          </button>
        </div>
        {profile && (
          <div class="player-tools">
            <button type="button" aria-haspopup="dialog" onClick={() => setOver('change')}>
              <Icon icon={PENCIL} />
              {text.change}
            </button>
            {hasServer && (
              <a href={hrefOf('profile')} onClick={close}>
                <Icon icon="trophy" />
                {text.scoresName}
              </a>
            )}
            {hasServer && (
              <a href={hrefOf('devices')} onClick={close}>
                <Icon icon={QR_ICON} />
                {app.views.devices}
              </a>
            )}
            <button type="button" aria-haspopup="dialog" onClick={() => setOver('backup')}>
              <Icon icon={DOWNLOAD} />
              {text.backups}
            </button>
          </div>
        )}
        {playersIn(browserStorage).some((player) => isLocked(browserStorage, player.slot)) && (
          <Button look="small player-remove" icon={TRASH} opensDialog onClick={() => setOver('clear')}>
            {text.clear.title}
          </Button>
        )}
      </Dialog>
      {over === 'clear' && <ClearDialog onClose={back} />}
      {over === 'add' && <PlayerForm onClose={back} />}
      {over === 'change' && <PlayerForm profile={profile} onClose={back} onRemove={() => setOver('remove')} />}
      {over === 'backup' && profile && <BackupDialog profile={profile} onClose={back} />}
      {over === 'remove' && profile && <RemoveDialog profile={profile} onClose={back} />}
    </>
  );
}
