// The devices that a class has admitted. A browser is known by its key, and any client by a token that has got in on it.
import { sql } from 'kysely';
import type { Device, Door } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { type Database, inTransaction } from '../database/database.ts';
import type { DeviceRow, GroupRow } from '../database/group-rows.ts';
import { type Caller, lockGroups, ROW_BYTES } from '../groups/access.ts';
import { isLocked, setLock, useInvitation } from '../groups/inviting.ts';
import { hashSecret, isId, newId } from '../random.ts';

/** Whoever asks at a class's door, with what they can show. */
export interface Visitor extends Pick<Caller, 'now' | 'spend'> {
  readonly playerId: string | undefined;
  readonly key: string | undefined;
  /** As it is stored. Missing for one who named the class by its id, which is no invitation. */
  readonly code: string | undefined;
  /** Given for one who has shown a true sign-in card. It counts a new device against the card, or throws. */
  readonly useCard?: (() => Promise<void>) | undefined;
}

export const shownAt = (group: GroupRow, door: Door): Pick<Visitor, 'key' | 'code'> => ({
  key: door.device,
  code: door.code === undefined ? undefined : group.code,
});

export const notAdmitted = (): ApiError =>
  new ApiError('not-admitted', 'This class does not know this device. Its teacher can invite it.');

export const isInvited = (group: GroupRow, { code, now }: Visitor): boolean =>
  code === group.code && !isLocked(group, now);

/** With the class in it, the database does not show which classes share a browser. */
const hashOf = (group: GroupRow, key: string): string => hashSecret(`${group.id} ${key}`);

async function findDevices(
  { db }: Database,
  group: GroupRow,
  { playerId, key }: Visitor,
): Promise<{ byKey?: DeviceRow; byToken?: DeviceRow }> {
  const devices = db.selectFrom('devices').selectAll('devices').where('group_id', '=', group.id);
  const ofPlayer = devices.innerJoin('admissions', 'device_id', 'id').orderBy('number');
  return {
    byKey: key ? await devices.where('key_hash', '=', hashOf(group, key)).executeTakeFirst() : undefined,
    byToken: playerId ? await ofPlayer.where('player_id', '=', playerId).executeTakeFirst() : undefined,
  };
}

/** From now on this player's token stands for the device, and is signed out with it. */
export async function noteAdmission({ db }: Database, playerId: string, deviceId: string): Promise<void> {
  await db
    .insertInto('admissions')
    .values({ player_id: playerId, device_id: deviceId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function addDevice(transaction: Database, group: GroupRow, visitor: Visitor): Promise<DeviceRow> {
  const { playerId, key, now } = visitor;
  await visitor.spend(2 * ROW_BYTES);
  await (visitor.useCard?.() ?? useInvitation(transaction, group, 'invites_devices'));
  const number = sql<number>`(select coalesce(max(number), 0) + 1 from devices where group_id = ${group.id})`;
  const device = await transaction.db
    .insertInto('devices')
    .values({ id: newId(), group_id: group.id, number, key_hash: key ? hashOf(group, key) : null, used_at: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (!key) await noteAdmission(transaction, playerId!, device.id);
  return device;
}

/** A token that passed for a device of its own turns out to be in a known browser. */
async function foldInto({ db }: Database, { id }: DeviceRow, gone: DeviceRow): Promise<void> {
  await sql`
    update admissions set device_id = ${id}
    where device_id = ${gone.id} and player_id not in (select player_id from admissions where device_id = ${id})
  `.execute(db);
  await sql`
    insert into tries (device_id, member_id, known, wrong_in_row, wrong_in_all, wrong_at)
    select ${id}, member_id, known, wrong_in_row, wrong_in_all, wrong_at from tries where device_id = ${gone.id}
    on conflict (member_id, device_id) do update set known = tries.known | excluded.known,
      wrong_in_row = tries.wrong_in_row + excluded.wrong_in_row, wrong_in_all = tries.wrong_in_all + excluded.wrong_in_all
  `.execute(db);
  await db.deleteFrom('devices').where('id', '=', gone.id).execute();
}

/** For a locked group, and a visitor with a key or a token. A device has one key at most, so none can admit another. */
export async function admit(transaction: Database, group: GroupRow, visitor: Visitor): Promise<DeviceRow> {
  const { byKey, byToken } = await findDevices(transaction, group, visitor);
  if (visitor.key && byToken?.key_hash === null) {
    if (byKey) await foldInto(transaction, byKey, byToken);
    else await changeDevice(transaction, byToken.id, { key_hash: hashOf(group, visitor.key) });
    return byKey ?? byToken;
  }
  if (byKey) return byKey;
  const mayEnter = visitor.useCard || isInvited(group, visitor);
  if (mayEnter && (visitor.key || !byToken)) return addDevice(transaction, group, visitor);
  if (byToken) return byToken;
  throw notAdmitted();
}

/** For one who only looks. Tablets ask every few seconds, so it writes only when a key has something new to say. */
export async function recognise(database: Database, found: GroupRow, visitor: Visitor): Promise<DeviceRow | undefined> {
  const { byKey, byToken } = await findDevices(database, found, visitor);
  const hasNews = visitor.key && (byToken?.key_hash === null || (!byKey && isInvited(found, visitor)));
  if (!hasNews) return byKey ?? byToken;
  return inTransaction(database, async (transaction) => {
    const [group] = await lockGroups(transaction, [found.id], visitor.now);
    return group && admit(transaction, group, visitor);
  });
}

export async function changeDevice({ db }: Database, id: string, change: Partial<DeviceRow>): Promise<void> {
  await db.updateTable('devices').set(change).where('id', '=', id).execute();
}

export async function listDevices({ db }: Database, groupId: string, now: number): Promise<Device[]> {
  const rows = await db
    .selectFrom('devices')
    .leftJoin('tries', 'device_id', 'id')
    .select(['id', 'number', 'used_at', 'member_id', 'known', 'wrong_in_row'])
    .where('group_id', '=', groupId)
    .orderBy('number')
    .orderBy('member_id')
    .execute();
  const devices = new Map<string, Device>();
  for (const { id, number, used_at, member_id, known, wrong_in_row } of rows) {
    const device = devices.get(id) ?? { id, number, pupils: [], wrongTries: 0, idleMs: now - used_at };
    if (known) device.pupils.push(member_id!);
    device.wrongTries += wrong_in_row ?? 0;
    devices.set(id, device);
  }
  return [...devices.values()];
}

/** Signs out every player who got in on it. Inviting ends too, or the device would be back at once. */
export async function dropDevice(transaction: Database, group: GroupRow, id: string, now: number): Promise<void> {
  const { db } = transaction;
  const ofClass = db.selectFrom('devices').select('id').where('group_id', '=', group.id);
  if (!isId(id) || !(await ofClass.where('id', '=', id).executeTakeFirst())) return;
  const players = db.selectFrom('admissions').select('player_id').where('device_id', '=', id);
  const seats = db.deleteFrom('seats').where('group_id', '=', group.id).where('member_id', '<>', group.host_id);
  await seats.where('player_id', 'in', players).execute();
  await db.deleteFrom('admissions').where('player_id', 'in', players).where('device_id', 'in', ofClass).execute();
  await db.deleteFrom('devices').where('id', '=', id).execute();
  await setLock(transaction, group, true, now);
}
