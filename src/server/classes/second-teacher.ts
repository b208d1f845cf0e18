// A second teacher has a seat of their own in the first one's place, and so can do whatever a host can.
// Only what cannot be undone asks for the first: see `requireOwner`.
import { type Joined, RECOVERY_DAYS, type Term } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { DAY_MS } from '../calendar.ts';
import type { Database } from '../database/database.ts';
import { type Caller, findSeat, lockGroups, ROW_BYTES } from '../groups/access.ts';
import { unknownLink } from '../groups/operator.ts';
import { addSeat } from '../groups/seats.ts';
import type { GroupState } from '../groups/state.ts';
import { changePlayer } from '../players/locks.ts';
import { hashSecret, newId } from '../random.ts';

/** For a locked group. It withdraws a link that has not been used, too. */
export async function removeSecond({ db }: Database, groupId: string): Promise<void> {
  await db.deleteFrom('teacher_invitations').where('group_id', '=', groupId).execute();
  await db.deleteFrom('seats').where('group_id', '=', groupId).where('is_second', '=', 1).execute();
}

/** For a locked group. Whoever uses the key takes the place of any second teacher that there is. */
export async function inviteSecond(transaction: Database, { now, spend }: Caller, groupId: string): Promise<string> {
  const key = newId() + newId();
  const invitation = { hash: hashSecret(key), expires_at: now + RECOVERY_DAYS * DAY_MS };
  await spend(ROW_BYTES);
  await transaction.db
    .insertInto('teacher_invitations')
    .values({ ...invitation, group_id: groupId })
    .onConflict((conflict) => conflict.column('group_id').doUpdateSet({ ...invitation, used: 0 }))
    .execute();
  return key;
}

export async function secondOf({ db }: Database, { group, seats }: GroupState, now: number): Promise<Term['second']> {
  if (seats.some(({ is_second }) => is_second)) return 'joined';
  const open = db.selectFrom('teacher_invitations').select('hash').where('used', '=', 0);
  return (await open.where('group_id', '=', group.id).where('expires_at', '>', now).executeTakeFirst())
    ? 'invited'
    : 'none';
}

export function joinAsSecond(caller: Caller, key: string): Promise<Joined> {
  const { database, playerId, now } = caller;
  return changePlayer(database, playerId, async (transaction) => {
    const { db } = transaction;
    const lookup = db.selectFrom('teacher_invitations').selectAll().where('hash', '=', hashSecret(key));
    const found = await lookup.executeTakeFirst();
    const [group] = found ? await lockGroups(transaction, [found.group_id], now) : [];
    // Someone else may have used it while the lock was awaited.
    const invitation = group && (await lookup.executeTakeFirst());
    const seat = group && (await findSeat(transaction, playerId, group.id));
    // A teacher who tries their own link does not use it up.
    if (invitation && seat?.member_id === group.host_id) return { id: group.id, member: group.host_id };
    if (!invitation || invitation.used || invitation.expires_at <= now) throw unknownLink();
    if (seat) throw new ApiError('already-enrolled', 'This player is a pupil of the class.');

    await db.deleteFrom('seats').where('group_id', '=', group.id).where('is_second', '=', 1).execute();
    await db.updateTable('teacher_invitations').set({ used: 1 }).where('group_id', '=', group.id).execute();
    await addSeat(transaction, caller, group.id, group.host_id, 1);
    return { id: group.id, member: group.host_id };
  });
}
