import {
  bareCode,
  CODE_LENGTH,
  type CreatedGroup,
  formatCode,
  type GroupKind,
  type Joined,
  type JoinRequest,
  MAX_MEMBERS,
} from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { enrol } from '../classes/passwords.ts';
import type { Database } from '../database/database.ts';
import { changePlayer } from '../players/locks.ts';
import { newCode, newId } from '../random.ts';
import { type Caller, findSeat, lockGroups } from './access.ts';
import { addSeat, requireFreeName, unknownCode } from './seats.ts';
import type { GroupRow } from './tables.ts';

export async function findByCode({ db }: Database, typed: string): Promise<GroupRow | undefined> {
  const code = bareCode(typed);
  if (code.length !== CODE_LENGTH) return undefined;
  return db.selectFrom('groups').selectAll().where('code', '=', code).executeTakeFirst();
}

export async function unusedCode(database: Database): Promise<string> {
  const code = newCode();
  return (await findByCode(database, code)) ? unusedCode(database) : code;
}

interface Newcomer {
  readonly name: string;
  readonly face: string | undefined;
}

interface Founding {
  readonly name: string;
  readonly kind: GroupKind;
  readonly host: Newcomer;
}

export function createGroup({ database, playerId, now }: Caller, founding: Founding): Promise<CreatedGroup> {
  const { name, kind, host } = founding;
  return changePlayer(database, playerId, async (transaction) => {
    const { db } = transaction;
    const [id, hostId, code] = [newId(), newId(), await unusedCode(transaction)];
    await db.insertInto('groups').values({ id, code, name, kind, host_id: hostId, used_at: now }).execute();
    await db
      .insertInto('members')
      .values({ ...host, id: hostId, group_id: id, position: 0 })
      .execute();
    await addSeat(transaction, { player_id: playerId, group_id: id, member_id: hostId, own: 1 });
    if (kind === 'class') await db.insertInto('classes').values({ group_id: id, tasks: '[]' }).execute();
    return { id, code: formatCode(code) };
  });
}

/** `nameOf` is asked only for a new member, so that a repeat cannot be refused. */
export function joinGroup(
  { database, playerId, now }: Caller,
  found: GroupRow,
  { face, consent, password }: JoinRequest,
  nameOf: () => string,
): Promise<Joined> {
  return changePlayer(database, playerId, async (transaction) => {
    const { db } = transaction;
    const [group] = await lockGroups(transaction, [found.id], now);
    if (group?.code !== found.code) throw unknownCode();
    const seat = await findSeat(transaction, playerId, group.id);
    if (seat) return { id: group.id, member: seat.member_id };

    if (group.locked) throw new ApiError('group-locked', 'The group is locked. Its host can unlock it.');
    if (group.kind === 'class' && consent !== true) {
      throw new ApiError('consent-needed', 'This is a class, whose teacher sees your progress. Send "consent": true.');
    }
    const others = await db.selectFrom('members').select('id').where('group_id', '=', group.id).execute();
    if (others.length >= MAX_MEMBERS) {
      throw new ApiError('group-full', `A group has room for ${MAX_MEMBERS} members.`, { limit: MAX_MEMBERS });
    }
    const member = { id: newId(), group_id: group.id, position: group.revision, name: nameOf(), face };
    await requireFreeName(transaction, group, member);
    await db.insertInto('members').values(member).execute();
    await addSeat(transaction, { player_id: playerId, group_id: group.id, member_id: member.id, own: 1 });
    if (group.kind === 'class') await enrol(transaction, member.id, password);
    return { id: group.id, member: member.id };
  });
}
