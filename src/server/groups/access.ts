// Whatever changes a group first locks it. A change that locks a player too takes the player first.
import { sql } from 'kysely';
import { ApiError } from '../../api/index.ts';
import { DAY_MS } from '../calendar.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { listOf } from '../database/rows.ts';
import { isId } from '../random.ts';
import type { GroupRow, SeatRow } from './tables.ts';

/** The same for a group that does not exist and for one that the caller is not in. */
export const unknownGroup = (): ApiError => new ApiError('unknown-group', 'You are in no such group.');
export const unknownMember = (): ApiError => new ApiError('unknown-member', 'The group has no such member.');
export const notHost = (): ApiError => new ApiError('not-host', 'Only the host may do this.');
export const teacherStays = (): ApiError =>
  new ApiError('teacher-stays', 'A teacher cannot leave the class or become a pupil, but can delete the class.');

/** A player's place in a group. */
export interface Place {
  readonly group: GroupRow;
  readonly seat: SeatRow;
}

export const isHost = ({ group, seat }: Place): boolean => group.host_id === seat.member_id;

export function requireHost(place: Place): void {
  if (!isHost(place)) throw notHost();
}

export function findSeat({ db }: Database, playerId: string, groupId: string): Promise<SeatRow | undefined> {
  const seats = db.selectFrom('seats').selectAll();
  return seats.where('player_id', '=', playerId).where('group_id', '=', groupId).executeTakeFirst();
}

/** Locks those of the groups that exist, in order, and marks them as changed and used. */
export async function lockGroups(transaction: Database, ids: readonly string[], now: number): Promise<GroupRow[]> {
  const lock = sql.raw(transaction.engine === 'postgres' ? 'order by id for no key update' : '');
  const { rows } = await sql<GroupRow>`
    update groups set revision = revision + 1, used_at = ${now}
    where id in (select id from groups where id in ${listOf(transaction, ids)} ${lock}) returning *
  `.execute(transaction.db);
  return rows;
}

export interface Caller {
  readonly database: Database;
  readonly playerId: string;
  readonly now: number;
}

/** Runs a member's change to their group. */
export async function changeGroup<T>(
  { database, playerId, now }: Caller,
  groupId: string,
  work: (transaction: Database, place: Place) => Promise<T>,
): Promise<T> {
  if (!isId(groupId)) throw unknownGroup();
  return inTransaction(database, async (transaction) => {
    const [group] = await lockGroups(transaction, [groupId], now);
    const seat = group && (await findSeat(transaction, playerId, groupId));
    if (!group || !seat) throw unknownGroup();
    return work(transaction, { group, seat });
  });
}

/** Looking at a group keeps it too, at the price of one write a day. */
export async function noteVisit({ db }: Database, { id, used_at }: GroupRow, now: number): Promise<void> {
  if (now - used_at > DAY_MS) await db.updateTable('groups').set({ used_at: now }).where('id', '=', id).execute();
}
