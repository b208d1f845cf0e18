import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Group } from '../../../api/friends/index.ts';
import text from '../../../words/compiled/class-teacher.ts';
import { groups } from '../../net/groups.ts';
import { LinkBox } from '../../sharing/link-box.tsx';
import { CodeTiles, inviteUrl } from '../../standings/invite.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { teachersKey } from '../class-key.ts';
import { GroupLock } from '../host-tools.tsx';
import { describe } from '../refusals.ts';

/** The code is shown only while it lets somebody in. */
export function Invitation({ group }: { group: Group }): JSX.Element {
  const key = useMemo(() => teachersKey(group.id), []);
  return (
    <div class="invitation stack">
      <GroupLock group={group} />
      {!group.locked && (
        <>
          <p>{text.howToJoin}</p>
          <CodeTiles code={group.code} />
          <LinkBox url={`${inviteUrl(group)}&key=${key}`} qr="shown" />
        </>
      )}
    </div>
  );
}

export function InviteDialog({ group, onClose }: { group: Group; onClose: () => void }): JSX.Element {
  useLayoutEffect(() => {
    if (group.locked) groups.change(group.id, { locked: false }).catch((error) => toast(describe(error)));
  }, []);
  return (
    <Dialog title={text.invite} onClose={onClose}>
      <Invitation group={group} />
    </Dialog>
  );
}
