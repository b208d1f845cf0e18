// What an operator can do to groups, from the command line.
import { sql } from 'kysely';
import { type GroupKind, RECOVERY_DAYS, type Recovered } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { DAY_MS } from '../calendar.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { scrubLog } from '../database/scrub.ts';
import { changePlayer } from '../players/locks.ts';
import { hashSecret, isId, newId } from '../random.ts';
import { type Caller, findSeat, isOwner, lockGroups } from './access.ts';
import { deleteGroup } from './leaving.ts';
import { addSeat, dropSeat } from './seats.ts';

export interface GroupSummary {
  readonly id: string;
  readonly kind: GroupKind;
  readonly name: string;
  /** The host's name. */
  readonly host: string;
  readonly members: number;
  readonly usedAt: number;
}

/** The last one used comes first. */
export function listAllGroups({ db }: Database): Promise<GroupSummary[]> {
  return db
    .selectFrom('groups')
    .innerJoin('members as host', 'host.id', 'host_id')
    .select(['groups.id', 'kind', 'groups.name', 'host.name as host'])
    .select(sql<number>`(select count(*) from members where group_id = groups.id)`.as('members'))
    .select('used_at as usedAt')
    .orderBy('used_at', 'desc')
    .orderBy('groups.id')
    .execute();
}

/** Tells whether there was such a group. */
export async function removeGroup(database: Database, id: string): Promise<boolean> {
  const existed = isId(id) && (await deleteGroup(database, id));
  if (existed) await scrubLog(database);
  return existed;
}

/** A key that makes its user the host, in place of any earlier key. Nothing, if there is no such group. */
export function startRecovery(database: Database, id: string, now: number): Promise<string | undefined> {
  return inTransaction(database, async (transaction) => {
    if (!isId(id) || (await lockGroups(transaction, [id], now)).length === 0) return undefined;
    const key = newId() + newId();
    const recovery = { hash: hashSecret(key), expires_at: now + RECOVERY_DAYS * DAY_MS, used: 0 };
    await transaction.db
      .insertInto('recoveries')
      .values({ ...recovery, group_id: id })
      .onConflict((conflict) => conflict.column('group_id').doUpdateSet(recovery))
      .execute();
    return key;
  });
}

export const unknownLink = (): ApiError =>
  new ApiError('unknown-recovery', `That link is mistyped, used or over ${RECOVERY_DAYS} days old.`, {
    days: RECOVERY_DAYS,
  });

/** The caller takes the host's place, and the lost browser loses it. A friend who is a member keeps their own place. */
export function recoverGroup(caller: Caller, key: string): Promise<Recovered> {
  const { database, playerId, now } = caller;
  return changePlayer(database, playerId, async (transaction) => {
    const { db } = transaction;
    const lookup = db.selectFrom('recoveries').selectAll().where('hash', '=', hashSecret(key));
    const found = await lookup.executeTakeFirst();
    const [group] = found ? await lockGroups(transaction, [found.group_id], now) : [];
    // Someone else may have used it while the lock was awaited.
    const recovery = group && (await lookup.executeTakeFirst());
    if (!group || !recovery) throw unknownLink();

    const { id, kind, host_id } = group;
    const seat = await findSeat(transaction, playerId, id);
    const isRepeat = seat !== undefined && isOwner({ group, seat });
    if (!isRepeat && (recovery.used || recovery.expires_at <= now)) throw unknownLink();
    await db.updateTable('recoveries').set({ used: 1 }).where('group_id', '=', id).execute();
    if (seat && kind === 'friends') {
      await db.updateTable('groups').set({ host_id: seat.member_id }).where('id', '=', id).execute();
      return { id, kind, member: seat.member_id };
    }
    if (seat) await dropSeat(transaction, seat);
    await db.deleteFrom('seats').where('member_id', '=', host_id).execute();
    await db.deleteFrom('teacher_invitations').where('group_id', '=', id).execute();
    await addSeat(transaction, caller, id, host_id);
    return { id, kind, member: host_id };
  });
}
