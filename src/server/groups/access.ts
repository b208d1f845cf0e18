// Whatever changes a group first locks it. A change that locks a player too takes the player first.
import { sql } from 'kysely';
import { ApiError } from '../../api/index.ts';
import { DAY_MS } from '../calendar.ts';
import { type Database, inTransaction } from '../database/database.ts';
import type { GroupRow, SeatRow } from '../database/group-rows.ts';
import { lockedInOrder } from '../database/locks.ts';
import { listOf } from '../database/rows.ts';
import { isId } from '../random.ts';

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

/** The host, but not a second teacher. */
export const isOwner = (place: Place): boolean => isHost(place) && !place.seat.is_second;

export function requireOwner(place: Place): void {
  if (!isOwner(place)) throw notHost();
}

export async function findGroup({ db }: Database, id: string): Promise<GroupRow | undefined> {
  return isId(id) ? db.selectFrom('groups').selectAll().where('id', '=', id).executeTakeFirst() : undefined;
}

export function findSeat({ db }: Database, playerId: string, groupId: string): Promise<SeatRow | undefined> {
  const seats = db.selectFrom('seats').selectAll();
  return seats.where('player_id', '=', playerId).where('group_id', '=', groupId).executeTakeFirst();
}

/** Locks those of the groups that exist, in order, and marks them as changed and used. */
export async function lockGroups(transaction: Database, ids: readonly string[], now: number): Promise<GroupRow[]> {
  const lock = lockedInOrder(transaction);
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
  /** Counts what a change adds to the database against the caller's address, and throws past its limit. */
  spend(bytes: number): Promise<void>;
}

/** About what a row takes with its indexes, but for any long text in it. */
export const ROW_BYTES = 200;

export const growth = (before: string, after: string): number =>
  Math.max(0, Buffer.byteLength(after) - Buffer.byteLength(before));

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

/** A member's place, for a request that changes nothing. */
export async function visitPlace({ database, playerId, now }: Caller, groupId: string): Promise<Place> {
  const group = await findGroup(database, groupId);
  const seat = group && (await findSeat(database, playerId, groupId));
  if (!group || !seat) throw unknownGroup();
  await noteVisit(database, group, now);
  return { group, seat };
}
