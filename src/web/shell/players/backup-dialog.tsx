import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import players from '../../../words/compiled/players.ts';
import { paragraph } from '../../../words/sentences.ts';
import { player } from '../../net/ranking.ts';
import { openSlot } from '../../platform/local.ts';
import { album } from '../../profile/album.ts';
import { lessons, totalStars } from '../../profile/lessons.ts';
import { nameOf } from '../../profile/names.ts';
import { storeIn } from '../../profile/roster.ts';
import { playAs } from '../../profile/switch.ts';
import { who } from '../../profile/who.ts';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/file-button.tsx';

import { downloadFile } from '../../ui/sharing.ts';
import { StorageNote } from '../../ui/storage-note.tsx';
import { type Backup, BackupError, readBackups, writeBackup } from './backup-file.ts';
import { valueIn } from './merges.ts';
import { findOwners, restore } from './restore.ts';

interface Stage {
  readonly said?: string;
  readonly failed?: boolean;
  readonly busy?: boolean;
  /** A backup whose player is not known here. */
  readonly stranger?: Backup;
  /** The slot that a backup went into. The page is then out of date. */
  readonly restored?: string;
}

async function save(): Promise<Stage> {
  const { content, whole } = await writeBackup();
  downloadFile(nameOf(who.value), 'json', content);
  return { said: whole ? players.backup.saved : players.backup.savedInPart, failed: !whole };
}

async function put(backups: readonly Backup[], owners: readonly (string | undefined)[]): Promise<Stage> {
  const text = players.backup;
  const { slot = openSlot, whole, otherRanked } = await restore(backups, owners);
  const total = (count: (backup: Backup) => number): number => backups.reduce((sum, each) => sum + count(each), 0);
  const loaded = text.loaded({
    stars: total(({ saved }) => totalStars(valueIn(saved, lessons))),
    pictures: total(({ saved }) => Object.keys(valueIn(saved, album).pictures).length),
    solves: total(({ solves }) => solves.length),
    photos: total(({ photos }) => photos.length),
  });
  const said = paragraph([whole ? loaded : text.full, ...(otherRanked ? [text.otherRanked] : [])]);
  return { said, failed: !whole, restored: slot };
}

async function load(file: File): Promise<Stage> {
  const backups = await readBackups(file);
  const owners = await findOwners(backups);
  if (backups.length > 1 || owners[0] !== undefined) return put(backups, owners);
  return { said: players.backup.whose({ name: nameOf(backups[0]!.who!) }), stranger: backups[0]! };
}

export default function BackupDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const text = players.backup;
  const stage = useSignal<Stage>({});
  const { said, failed, busy, stranger, restored } = stage.value;
  const next = useRef<HTMLButtonElement>(null);
  const name = nameOf(who.value);
  const closed = useRef(false);

  async function perform(work: () => Promise<Stage>): Promise<void> {
    if (stage.peek().busy) return;
    stage.value = { said: text.working, busy: true };
    stage.value = await work().catch((error) => {
      if (!(error instanceof BackupError)) reportError(error);
      const said = error instanceof BackupError ? `${error.message} ${text.unchanged}` : players.notSaved;
      return { said, failed: true };
    });
    announce(stage.value.said!);
    if (closed.current) leave();
  }

  function leave(): void {
    closed.current = true;
    const slot = stage.peek().restored;
    if (slot === undefined) onClose();
    else playAs(slot);
  }

  useLayoutEffect(() => next.current?.focus(), [stranger, restored]);

  const notice = said && <p class={failed ? 'notice error' : busy || stranger ? 'notice' : 'notice good'}>{said}</p>;
  return (
    <Dialog title={players.backups} onClose={leave}>
      {restored !== undefined ? (
        <>
          {notice}
          <Button ref={next} look="primary" onClick={leave}>
            {text.playAs({ name: nameOf(storeIn(restored, who).value) })}
          </Button>
        </>
      ) : stranger ? (
        <>
          {notice}
          <Button ref={next} look="primary" onClick={() => perform(() => put([stranger], []))}>
            {text.asNew}
          </Button>
          <Button onClick={() => perform(() => put([stranger], [openSlot]))}>{text.join({ name })}</Button>
        </>
      ) : (
        <>
          <p>
            {text.about({ name })} {player.value && <strong>{text.key}</strong>}
          </p>
          <Button look="primary" icon="download" busy={busy} onClick={() => perform(save)}>
            {text.save}
          </Button>
          <FileButton
            icon="upload"
            accept=".json,application/json"
            busy={busy}
            onFile={(file) => perform(() => load(file))}
          >
            {text.load}
          </FileButton>
          {notice}
          <p class="muted small">{text.loadNote}</p>
          <StorageNote />
        </>
      )}
    </Dialog>
  );
}
