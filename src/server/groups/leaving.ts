import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import type { GroupRow, SeatRow } from '../database/group-rows.ts';
import { isHost, isOwner } from './access.ts';
import { addToCounts } from './points.ts';
import { dropSeat, lockPlaces } from './seats.ts';

/** Tells whether there was such a group. */
export async function deleteGroup({ db }: Database, id: string): Promise<boolean> {
  return (await db.deleteFrom('groups').where('id', '=', id).executeTakeFirst()).numDeletedRows > 0;
}

/** A host hands over to the longest member. No pupil may inherit a class, so it goes with its teacher. */
export async function removeMember(transaction: Database, group: GroupRow, memberId: string): Promise<void> {
  const { db } = transaction;
  // A device that only this pupil has used is their own, and must not go on listing the class.
  await sql`
    delete from devices where id in (select device_id from tries where member_id = ${memberId} and known = 1)
    and not exists (select 1 from tries where device_id = devices.id and known = 1 and member_id <> ${memberId})
  `.execute(db);
  await db.deleteFrom('members').where('id', '=', memberId).execute();
  if (memberId !== group.host_id) return;
  const members = db.selectFrom('members').select('id').where('group_id', '=', group.id);
  const heir = group.kind === 'friends' && (await members.orderBy('position').limit(1).executeTakeFirst());
  if (heir) await db.updateTable('groups').set({ host_id: heir.id }).where('id', '=', group.id).execute();
  else await deleteGroup(transaction, group.id);
}

/** For a player who is being erased. A pupil's record is the teacher's to remove, so a pupil is only signed out,
 * as a second teacher is. */
export async function leaveAllGroups(transaction: Database, playerId: string, now: number): Promise<void> {
  for (const [group, [seat]] of await lockPlaces(transaction, [playerId], now)) {
    if (!seat || (group.kind === 'class' && !isOwner({ group, seat }))) continue;
    await removeMember(transaction, group, seat.member_id);
  }
}

/** Two friends turn out to be one, who keeps the points of both. */
async function mergeMembers(transaction: Database, group: GroupRow, keptId: string, goneId: string): Promise<void> {
  const { db } = transaction;
  const members = db.selectFrom('members').select(['points', 'wins', 'races']);
  const counts = await members.where('id', '=', goneId).executeTakeFirstOrThrow();
  await addToCounts(transaction, [{ ...counts, id: keptId }]);
  await sql`
    update finishes set member_id = ${keptId}
    where member_id = ${goneId} and race_id in (select id from races where group_id = ${group.id})
    and not exists (select 1 from finishes own where own.race_id = finishes.race_id and own.member_id = ${keptId})
  `.execute(db);
  await removeMember(transaction, group, goneId);
}

/** Where both players are in a group, the host's seat stays, or else the kept player's. A pupil's record always does. */
export async function mergeSeats(transaction: Database, keptId: string, goneId: string, now: number): Promise<void> {
  const { db } = transaction;
  for (const [group, seats] of await lockPlaces(transaction, [keptId, goneId], now)) {
    const rankOf = (seat: SeatRow): number => Number(isHost({ group, seat })) + Number(isOwner({ group, seat }));
    const [stays, goes] = seats.sort((one, other) => rankOf(other) - rankOf(one));
    if (!stays || !goes) continue;
    if (group.kind === 'class') await dropSeat(transaction, goes);
    else await mergeMembers(transaction, group, stays.member_id, goes.member_id);
  }
  await db.updateTable('seats').set({ player_id: keptId }).where('player_id', '=', goneId).execute();
  await sql`
    update admissions set player_id = ${keptId}
    where player_id = ${goneId} and device_id not in (select device_id from admissions where player_id = ${keptId})
  `.execute(db);
}
