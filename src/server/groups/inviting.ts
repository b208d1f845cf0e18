// Whether a code lets anyone new in. Friends stay open until they lock, and a class is locked unless it is inviting.
import { INVITING } from '../../api/friends/index.ts';
import type { Database } from '../database/database.ts';
import type { GroupRow } from '../database/group-rows.ts';

export const invitingForMs = (group: GroupRow, now: number): number =>
  group.invites_pupils > 0 && group.invites_devices > 0 ? Math.max(0, group.invites_until - now) : 0;

export const isLocked = (group: GroupRow, now: number): boolean =>
  group.kind === 'class' ? invitingForMs(group, now) === 0 : group.locked === 1;

/** Unlocking a class starts a whole new invitation. */
export async function setLock(
  { db }: Database,
  { id, kind }: Pick<GroupRow, 'id' | 'kind'>,
  locked: boolean,
  now: number,
): Promise<void> {
  const invitation = {
    invites_until: locked ? 0 : now + INVITING.minutes * 60_000,
    invites_pupils: INVITING.pupils,
    invites_devices: INVITING.devices,
  };
  const change = kind === 'class' ? invitation : { locked: Number(locked) };
  await db.updateTable('groups').set(change).where('id', '=', id).execute();
}

/** Counts a newcomer against a locked row's invitation. */
export async function useInvitation(
  { db }: Database,
  group: GroupRow,
  count: 'invites_pupils' | 'invites_devices',
): Promise<void> {
  await db
    .updateTable('groups')
    .set({ [count]: group[count] - 1 })
    .where('id', '=', group.id)
    .execute();
}
