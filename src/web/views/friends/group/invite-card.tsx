import type { JSX } from 'preact';
import type { Group } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/friends.ts';
import { LinkBox } from '../../../sharing/link-box.tsx';
import { CodeTiles, inviteUrl } from '../../../standings/invite.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { LOCK } from '../../../ui/more-icons.ts';

export function LockedNote(): JSX.Element {
  return (
    <p class="notice locked">
      <Icon icon={LOCK} />
      {text.locked}
    </p>
  );
}

/** Once the racing has begun it is `folded`, with the QR code a tap away. */
export function InviteCard({ group, folded }: { group: Group; folded: boolean }): JSX.Element | null {
  const isClass = group.kind === 'class';
  if (group.locked) return isClass ? null : <LockedNote />;
  return (
    <section class="card invite">
      <h2>{isClass ? text.inviteClass : text.invite}</h2>
      <CodeTiles code={group.code} />
      {!folded && <p class="muted small">{text.inviteNote}</p>}
      <LinkBox
        url={inviteUrl(group)}
        message={isClass ? undefined : text.inviteMessage}
        qr={folded ? undefined : 'shown'}
      />
    </section>
  );
}
