import {
  bareCode,
  CODE_LENGTH,
  type CreatedGroup,
  formatCode,
  freeName,
  type GroupKind,
  type Joined,
  type JoinRequest,
  MAX_MEMBERS,
} from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import type { GroupRow } from '../database/group-rows.ts';
import { changePlayer } from '../players/locks.ts';
import { newCode, newId } from '../random.ts';
import { type Caller, findSeat, lockGroups, ROW_BYTES } from './access.ts';
import { isLocked, setLock } from './inviting.ts';
import { addSeat, membersOf, requireFreeName, unknownCode } from './seats.ts';

export async function findByCode({ db }: Database, typed: string): Promise<GroupRow | undefined> {
  const code = bareCode(typed);
  if (code.length !== CODE_LENGTH) return undefined;
  return db.selectFrom('groups').selectAll().where('code', '=', code).executeTakeFirst();
}

export async function unusedCode(database: Database): Promise<string> {
  const code = newCode();
  return (await findByCode(database, code)) ? unusedCode(database) : code;
}

export const groupFull = (): ApiError =>
  new ApiError('group-full', `A group has room for ${MAX_MEMBERS} members.`, { limit: MAX_MEMBERS });

interface Newcomer {
  readonly name: string;
  readonly face: string | undefined;
}

interface Founding {
  readonly name: string;
  readonly kind: GroupKind;
  readonly host: Newcomer;
}

export function createGroup(caller: Caller, { name, kind, host }: Founding): Promise<CreatedGroup> {
  const { database, playerId, now } = caller;
  return changePlayer(database, playerId, async (transaction) => {
    const { db } = transaction;
    await caller.spend(3 * ROW_BYTES + Buffer.byteLength(name + host.name));
    const [id, hostId, code] = [newId(), newId(), await unusedCode(transaction)];
    await db.insertInto('groups').values({ id, code, name, kind, host_id: hostId, used_at: now }).execute();
    await db
      .insertInto('members')
      .values({ ...host, id: hostId, group_id: id, position: 0 })
      .execute();
    await addSeat(transaction, caller, id, hostId);
    if (kind === 'class') {
      await db.insertInto('classes').values({ group_id: id, sets: '[]', ever_set: '[]' }).execute();
      await setLock(transaction, { id, kind }, false, now);
    }
    return { id, code: formatCode(code) };
  });
}

/** A class's part in a join. It calls `addMember` if it lets the caller in, and gives the new member's id. */
export type Enrol = (
  transaction: Database,
  arrival: { readonly caller: Caller; readonly group: GroupRow; readonly request: JoinRequest },
  addMember: () => Promise<string>,
) => Promise<string>;

interface Joining extends JoinRequest {
  /** Asked only for a new member, so that a repeat cannot be refused. */
  nameOf(): string;
  readonly enrol: Enrol;
}

async function addMember(transaction: Database, caller: Caller, group: GroupRow, joining: Joining): Promise<string> {
  const others = await membersOf(transaction, group.id);
  if (others.length >= MAX_MEMBERS) throw groupFull();
  const wanted = joining.nameOf();
  // A child who types a name that is on the list has most likely joined before, and should sign in.
  if (group.kind === 'class' && joining.name !== undefined) requireFreeName(wanted, others);
  const taken = others.map((other) => other.name);
  const [id, name] = [newId(), freeName(wanted, taken)];
  await caller.spend(ROW_BYTES + Buffer.byteLength(name));
  const member = { id, name, face: joining.face, group_id: group.id, position: group.revision };
  await transaction.db.insertInto('members').values(member).execute();
  await addSeat(transaction, caller, group.id, id);
  return id;
}

export function joinGroup(caller: Caller, found: GroupRow, request: Joining): Promise<Joined> {
  const { database, playerId, now } = caller;
  return changePlayer(database, playerId, async (transaction) => {
    const [group] = await lockGroups(transaction, [found.id], now);
    if (group?.code !== found.code) throw unknownCode();
    const seat = await findSeat(transaction, playerId, group.id);
    if (seat) return { id: group.id, member: seat.member_id };

    if (isLocked(group, now)) throw new ApiError('group-locked', 'The group is locked. Its host can unlock it.');
    const add = (): Promise<string> => addMember(transaction, caller, group, request);
    const member = group.kind === 'class' ? request.enrol(transaction, { caller, group, request }, add) : add();
    return { id: group.id, member: await member };
  });
}
