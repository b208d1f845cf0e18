import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import players from '../../../words/compiled/players.ts';
import { BackupError, readBackup, writeBackup } from '../../keeping/backup.ts';
import { type Incoming, mergeInto } from '../../keeping/incoming.ts';
import { ownerOf, previewOf, storesFor } from '../../keeping/owner.ts';
import { countsOf, PlayerCard } from '../../keeping/player-card.tsx';
import { askToKeepStorage } from '../../platform/persistence.ts';
import { browserStorage } from '../../platform/storage.ts';
import { isLocked } from '../../profile/lock.ts';
import { nameOf } from '../../profile/names.ts';
import type { Profile } from '../../profile/profile.ts';
import { playersIn } from '../../profile/roster.ts';
import { playAs } from '../../profile/switch.ts';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { DOWNLOAD, UPLOAD } from '../../ui/more-icons.ts';
import { downloadFile } from '../../ui/sharing.ts';
import { StorageNote } from '../../ui/storage-note.tsx';
import { useAction } from '../../ui/use-action.tsx';

interface Stage {
  readonly said?: string;
  readonly failed?: boolean;
  /** A backup whose player is not known here. */
  readonly stranger?: Incoming;
  /** The slot that a backup went into. The page is then out of date. */
  readonly restored?: string;
}

const nameIn = (slot: string): string => nameOf(playersIn(browserStorage).find((player) => player.slot === slot)!);

async function save(profile: Profile): Promise<Stage> {
  const { content, whole } = await writeBackup(profile);
  downloadFile(nameOf(profile.who.value), 'json', content);
  return { said: whole ? players.backup.saved : players.backup.savedInPart, failed: !whole };
}

/** A backup without an owner becomes a new player. */
async function put(backups: readonly Incoming[], owners: readonly (string | undefined)[]): Promise<Stage> {
  const [slots, total] = [[] as string[], { stars: 0, pictures: 0, solves: 0, photos: 0 }];
  let whole = true;
  for (const [index, backup] of backups.entries()) {
    const stores = storesFor(browserStorage, owners[index]);
    whole = (await mergeInto(stores, backup)) && whole;
    slots.push(stores.slot);
    const { stars, pictures } = countsOf(previewOf(backup));
    total.stars += stars;
    total.pictures += pictures;
    for (const [{ key, count }, data] of backup.archives) total[key === 'speed' ? 'solves' : 'photos'] += count(data);
  }
  void askToKeepStorage();
  const restored = playersIn(browserStorage).find(({ slot }) => slot === slots[0])?.slot;
  return { said: whole ? players.backup.loaded(total) : players.backup.full, failed: !whole, restored };
}

async function load(file: File, { stores }: Profile): Promise<Stage> {
  const backups = await readBackup(file);
  // A Speed history does not say whose it is.
  if (backups[0]!.stores.length === 0) return put(backups, [stores.slot]);
  const found = await Promise.all(backups.map((backup) => ownerOf(browserStorage, backup)));
  const owners = found.map((slot, index) => (found.indexOf(slot) === index ? slot : undefined));
  const locked = owners.find((slot) => slot !== undefined && isLocked(browserStorage, slot));
  if (locked !== undefined) throw new BackupError(players.problems.locked({ name: nameIn(locked) }));
  if (backups.length > 1 || owners[0] !== undefined) return put(backups, owners);
  return { said: players.backup.whose, stranger: backups[0]! };
}

function describe(error: unknown): string {
  if (error instanceof BackupError) return `${error.message} ${players.backup.unchanged}`;
  reportError(error);
  return players.notSaved;
}

export default function BackupDialog({ profile, onClose }: { profile: Profile; onClose: () => void }): JSX.Element {
  const text = players.backup;
  const stage = useSignal<Stage>({});
  const { said, failed, stranger, restored } = stage.value;
  const { run, busy, problem } = useAction(describe);
  const next = useRef<HTMLButtonElement>(null);
  const closed = useRef(false);

  const perform = (work: () => Promise<Stage>): Promise<void> =>
    run(async () => {
      stage.value = { stranger };
      stage.value = await work();
      announce(stage.value.said!);
      if (closed.current) leave();
    });

  function leave(): void {
    closed.current = true;
    const slot = stage.peek().restored;
    if (slot === undefined) onClose();
    else void playAs(slot);
  }

  useLayoutEffect(() => next.current?.focus(), [stranger, restored]);

  const notice = said && <p class={failed ? 'notice error' : 'notice good'}>{said}</p>;
  return (
    <Dialog title={players.backups} onClose={leave}>
      {restored !== undefined ? (
        <>
          {notice}
          <Button ref={next} look="primary" onClick={leave}>
            {text.playAs({ name: nameIn(restored) })}
          </Button>
        </>
      ) : stranger ? (
        <>
          <p>{text.whose}</p>
          <PlayerCard stores={previewOf(stranger)} where={text.inFile} />
          <PlayerCard stores={profile.stores} where={text.here} />
          <Button ref={next} look="primary" busy={busy} onClick={() => perform(() => put([stranger], []))}>
            {text.asNew}
          </Button>
          <Button busy={busy} onClick={() => perform(() => put([stranger], [profile.stores.slot]))}>
            {text.join}
          </Button>
        </>
      ) : (
        <>
          <p>
            {text.about({ name: nameOf(profile.who.value) })} {profile.account.value && <strong>{text.key}</strong>}
          </p>
          <Button look="primary" icon={DOWNLOAD} busy={busy} onClick={() => perform(() => save(profile))}>
            {text.save}
          </Button>
          <FileButton
            icon={UPLOAD}
            accept=".json,application/json"
            busy={busy}
            onFile={(file) => perform(() => load(file, profile))}
          >
            {text.load}
          </FileButton>
          {notice}
          <p class="muted small">{text.loadNote}</p>
          <StorageNote />
        </>
      )}
      {problem}
    </Dialog>
  );
}
