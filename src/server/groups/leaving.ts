import type { Database } from '../database/database.ts';
import { lockGroups } from './access.ts';
import { dropSeat, seatsOf } from './seats.ts';
import type { GroupRow, SeatRow } from './tables.ts';

export async function deleteGroup({ db }: Database, id: string): Promise<void> {
  await db.deleteFrom('groups').where('id', '=', id).execute();
}

/** A host hands over to the longest member. No pupil may inherit a class, so it goes with its teacher. */
export async function removeMember(transaction: Database, group: GroupRow, memberId: string): Promise<void> {
  const { db } = transaction;
  await db.deleteFrom('members').where('id', '=', memberId).execute();
  if (memberId !== group.host_id) return;
  const members = db.selectFrom('members').select('id').where('group_id', '=', group.id);
  const heir = group.kind === 'friends' && (await members.orderBy('position').limit(1).executeTakeFirst());
  if (heir) await db.updateTable('groups').set({ host_id: heir.id }).where('id', '=', group.id).execute();
  else await deleteGroup(transaction, group.id);
}

/** Each group of these locked players, locked, with their seats in it. */
async function lockPlaces(transaction: Database, playerIds: string[], now: number): Promise<[GroupRow, SeatRow[]][]> {
  const allSeats = async (): Promise<SeatRow[]> =>
    (await Promise.all(playerIds.map((id) => seatsOf(transaction, id)))).flat();
  const ids = (await allSeats()).map((seat) => seat.group_id);
  if (ids.length === 0) return [];
  const groups = await lockGroups(transaction, ids, now);
  // A host may have removed some while the locks were awaited.
  const seats = await allSeats();
  return groups.map((group) => [group, seats.filter((seat) => seat.group_id === group.id)]);
}

/** For a player who is being erased. A place that they only signed in to is not theirs to erase. */
export async function leaveAllGroups(transaction: Database, playerId: string, now: number): Promise<void> {
  for (const [group, [seat]] of await lockPlaces(transaction, [playerId], now)) {
    if (seat?.own) await removeMember(transaction, group, seat.member_id);
  }
}

/** Where both players are in a group, the stronger seat stays. A pupil's place outlasts its seat, as after sign-out. */
export async function mergeSeats(transaction: Database, keptId: string, goneId: string, now: number): Promise<void> {
  for (const [group, seats] of await lockPlaces(transaction, [keptId, goneId], now)) {
    const strength = (seat: SeatRow): number => seat.own + Number(seat.member_id === group.host_id);
    const [, weaker] = seats.sort((a, b) => strength(b) - strength(a));
    if (!weaker) continue;
    await (group.kind === 'class' ? dropSeat(transaction, weaker) : removeMember(transaction, group, weaker.member_id));
  }
  await transaction.db.updateTable('seats').set({ player_id: keptId }).where('player_id', '=', goneId).execute();
}
