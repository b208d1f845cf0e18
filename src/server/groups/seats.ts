import { sql } from 'kysely';
import { type GroupList, MAX_GROUPS_PER_PLAYER } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import type { GroupRow, MemberRow, SeatRow } from './tables.ts';

export const unknownCode = (): ApiError => new ApiError('unknown-group-code', 'No group has that code.');

export const seatsOf = ({ db }: Database, playerId: string): Promise<SeatRow[]> =>
  db.selectFrom('seats').selectAll().where('player_id', '=', playerId).execute();

export async function addSeat(transaction: Database, seat: SeatRow): Promise<void> {
  const limit = MAX_GROUPS_PER_PLAYER;
  if ((await seatsOf(transaction, seat.player_id)).length >= limit) {
    throw new ApiError('too-many-groups', `A player may be in ${limit} groups at most.`, { limit });
  }
  await transaction.db.insertInto('seats').values(seat).execute();
}

export async function dropSeat({ db }: Database, { player_id, group_id }: SeatRow): Promise<void> {
  await db.deleteFrom('seats').where('player_id', '=', player_id).where('group_id', '=', group_id).execute();
}

const nameKey = (name: string): string => name.normalize('NFKC').toUpperCase().toLowerCase();

/** A child must find their own name on the class list. */
export async function requireFreeName(
  { db }: Database,
  group: GroupRow,
  { id, name }: Pick<MemberRow, 'id' | 'name'>,
): Promise<void> {
  if (group.kind !== 'class') return;
  const members = await db.selectFrom('members').select(['id', 'name']).where('group_id', '=', group.id).execute();
  if (members.some((other) => other.id !== id && nameKey(other.name) === nameKey(name))) {
    throw new ApiError('name-taken', 'Someone in the class has that name.');
  }
}

export async function listGroups({ db }: Database, playerId: string): Promise<GroupList> {
  const rows = await db
    .selectFrom('seats')
    .innerJoin('groups', 'groups.id', 'seats.group_id')
    .innerJoin('members as you', 'you.id', 'seats.member_id')
    .select(['groups.id', 'groups.name', 'kind', 'host_id', 'member_id', 'you.name as own_name', 'face'])
    .select(sql<number>`(select count(*) from members where group_id = groups.id)`.as('members'))
    .where('player_id', '=', playerId)
    .orderBy('used_at', 'desc')
    .orderBy('groups.id')
    .execute();
  return {
    groups: rows.map(({ host_id, member_id, own_name, face, ...group }) => ({
      ...group,
      isHost: host_id === member_id,
      you: { id: member_id, name: own_name, face },
    })),
  };
}
