import { sql } from 'kysely';
import { formatCode, type GroupList, isSameName, MAX_GROUPS_PER_PLAYER } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import type { GroupRow, MemberRow, SeatRow } from '../database/group-rows.ts';
import { type Caller, lockGroups, ROW_BYTES } from './access.ts';

export const unknownCode = (): ApiError => new ApiError('unknown-group-code', 'No group has that code.');

const seatsOf = ({ db }: Database, playerId: string): Promise<SeatRow[]> =>
  db.selectFrom('seats').selectAll().where('player_id', '=', playerId).execute();

export async function addSeat(
  transaction: Database,
  caller: Caller,
  groupId: string,
  memberId: string,
  is_second = 0,
): Promise<void> {
  const limit = MAX_GROUPS_PER_PLAYER;
  if ((await seatsOf(transaction, caller.playerId)).length >= limit) {
    throw new ApiError('too-many-groups', `A player may be in ${limit} groups at most.`, { limit });
  }
  await caller.spend(ROW_BYTES);
  const seat = { player_id: caller.playerId, group_id: groupId, member_id: memberId, is_second };
  await transaction.db.insertInto('seats').values(seat).execute();
}

export async function dropSeat({ db }: Database, { player_id, group_id }: SeatRow): Promise<void> {
  await db.deleteFrom('seats').where('player_id', '=', player_id).where('group_id', '=', group_id).execute();
}

/** Each group of these locked players, locked, with their seats in it in the order of the players. */
export async function lockPlaces(
  transaction: Database,
  playerIds: string[],
  now: number,
): Promise<[GroupRow, SeatRow[]][]> {
  const allSeats = async (): Promise<SeatRow[]> =>
    (await Promise.all(playerIds.map((id) => seatsOf(transaction, id)))).flat();
  const ids = (await allSeats()).map((seat) => seat.group_id);
  if (ids.length === 0) return [];
  const groups = await lockGroups(transaction, ids, now);
  // A host may have removed some while the locks were awaited.
  const seats = await allSeats();
  return groups.map((group) => [group, seats.filter((seat) => seat.group_id === group.id)]);
}

export const membersOf = ({ db }: Database, groupId: string): Promise<MemberRow[]> =>
  db.selectFrom('members').selectAll().where('group_id', '=', groupId).execute();

/** A child must find their own name on the class list, and a racer on the podium. */
export function requireFreeName(name: string, others: readonly MemberRow[]): void {
  if (others.some((other) => isSameName(other.name, name))) {
    throw new ApiError('name-taken', 'Someone in the group has that name.');
  }
}

export async function listGroups({ db }: Database, playerId: string): Promise<GroupList> {
  const rows = await db
    .selectFrom('seats')
    .innerJoin('groups', 'groups.id', 'seats.group_id')
    .innerJoin('members as you', 'you.id', 'seats.member_id')
    .select(['groups.id', 'groups.name', 'kind', 'code', 'host_id'])
    .select(['member_id', 'is_second', 'you.name as own_name', 'face'])
    .select(sql<number>`(select count(*) from members where group_id = groups.id)`.as('members'))
    .where('player_id', '=', playerId)
    .orderBy('used_at', 'desc')
    .orderBy('groups.id')
    .execute();
  return {
    groups: rows.map(({ host_id, member_id, is_second, own_name, face, code, ...group }) => ({
      ...group,
      code: group.kind === 'class' && host_id !== member_id ? '' : formatCode(code),
      isHost: host_id === member_id,
      isSecond: is_second === 1,
      you: { id: member_id, name: own_name, face },
    })),
  };
}
