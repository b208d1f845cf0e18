import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/players.ts';
import { hasServer } from '../../net/ranking.ts';
import { openSlot } from '../../platform/local.ts';
import { hrefOf } from '../../platform/router.ts';
import { nameOf } from '../../profile/names.ts';
import { chooseSlot, players } from '../../profile/roster.ts';
import { allSeats } from '../../profile/seats.ts';
import { playAs } from '../../profile/switch.ts';
import { faceUrl, playersOpen } from '../../profile/who.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { PENCIL, PLUS } from '../../ui/more-icons.ts';
import { PlayerForm } from './player-form.tsx';
import './players.css';

const BackupDialog = lazy(() => import('./backup-dialog.tsx'));
const RemoveDialog = lazy(() => import('./remove-dialog.tsx'));

function close(): void {
  playersOpen.value = false;
}

function choose(slot: string): void {
  const seated = allSeats();
  const seat = seated.some((other) => other.slot !== slot) && seated.find((own) => own.slot === slot);
  // Where pupils take turns, choosing one leads to their picture password.
  if (slot !== openSlot) playAs(slot, seat ? hrefOf('class', { id: seat.classId, show: 'own' }) : undefined);
  else {
    chooseSlot(slot);
    close();
  }
}

/** A pupil finds their own player by their name on the class list, whether or not they have used this browser. */
function ClassLists(): JSX.Element {
  const classes = new Map(allSeats().map(({ classId, className }) => [classId, className]));
  return (
    <>
      {[...classes].map(([id, name]) => (
        <Button key={id} look="primary" icon="learn" href={hrefOf('class', { id, show: 'list' })} onClick={close}>
          {text.findInClass({ name })}
        </Button>
      ))}
    </>
  );
}

export default function PlayersDialog(): JSX.Element {
  const [over, setOver] = useState<'add' | 'change' | 'backup' | 'remove'>();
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
          {players().map((player) => (
            <button
              key={player.slot}
              type="button"
              aria-current={player.slot === openSlot}
              onClick={() => choose(player.slot)}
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
          <button type="button" aria-haspopup="dialog" onClick={() => setOver('backup')}>
            <Icon icon="download" />
            {text.backups}
          </button>
        </div>
      </Dialog>
      {over === 'add' && <PlayerForm onClose={back} />}
      {over === 'change' && <PlayerForm onClose={back} onRemove={() => setOver('remove')} />}
      {over === 'backup' && <BackupDialog onClose={back} />}
      {over === 'remove' && <RemoveDialog onClose={back} />}
    </>
  );
}
