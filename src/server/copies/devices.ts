// Which devices a copy has. Each holds a token of its own, so that one can be dropped.
import { MAX_DEVICES } from '../../api/copies/limits.ts';
import type { CopyIndex, Dropping, Registration } from '../../api/copies/schemas.ts';
import { ApiError } from '../../api/index.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { takeTurn } from '../database/locks.ts';
import { hashSecret, isId, newId } from '../random.ts';
import { inBlocks, makeRoom, type Space } from './space.ts';

/** A device's requests are noted no more often than this. */
const SEEN_STEP_MS = 5 * 60_000;

export interface Device {
  readonly id: string;
  readonly copyId: string;
  readonly seenAt: number;
}

export const unknownCopy = (): ApiError =>
  new ApiError('unknown-copy', 'There is no such copy, or no such part of it.');
export const erasedCopy = (): ApiError => new ApiError('copy-erased', 'This copy has been erased.');

/** Nothing for a token that is not known. Throws if the device was dropped, or its copy erased. */
export async function findDevice({ db }: Database, token: string): Promise<Device | undefined> {
  const found = await db
    .selectFrom('copy_devices')
    .innerJoin('copies', 'copies.id', 'copy_id')
    .select(['copy_devices.id', 'copy_id as copyId', 'seen_at as seenAt', 'dropped', 'erased'])
    .where('hash', '=', hashSecret(token))
    .executeTakeFirst();
  if (found?.erased) throw erasedCopy();
  if (found?.dropped) throw new ApiError('copy-closed', 'This device has been dropped from its copy.');
  return found;
}

export async function copyOfInvite({ db }: Database, invite: string): Promise<string | undefined> {
  const copies = db.selectFrom('copies').select(['id', 'erased']);
  const found = await copies.where('invite_hash', '=', hashSecret(invite)).executeTakeFirst();
  if (found?.erased) throw erasedCopy();
  return found?.id;
}

export async function noteSeen({ db }: Database, { id, copyId, seenAt }: Device, now: number): Promise<void> {
  if (now - seenAt < SEEN_STEP_MS) return;
  await db.updateTable('copies').set({ used_at: now }).where('id', '=', copyId).execute();
  await db
    .updateTable('copy_devices')
    .set({ seen_at: now })
    .where('copy_id', '=', copyId)
    .where('id', '=', id)
    .execute();
}

export function register(
  database: Database,
  token: string,
  { invite, salt, label }: Registration,
  { space, now }: { space: Space; now: number },
): Promise<void> {
  return inTransaction(database, async (transaction) => {
    const { db } = transaction;
    // Two tabs or two devices that register at once must make one copy.
    await takeTurn(transaction, 'copySpace');
    if (await findDevice(transaction, token)) return;
    const known = await copyOfInvite(transaction, invite);
    const copy = { id: newId(), invite_hash: hashSecret(invite), salt, bytes: inBlocks(1), used_at: now, erased: 0 };
    if (!known) {
      await makeRoom(transaction, copy.bytes, space);
      await db.insertInto('copies').values(copy).execute();
    }
    const copyId = known ?? copy.id;
    const newest = db.selectFrom('copy_devices').select('id').where('copy_id', '=', copyId).orderBy('seen_at', 'desc');
    await db
      .deleteFrom('copy_devices')
      .where('copy_id', '=', copyId)
      .where('id', 'not in', newest.limit(MAX_DEVICES - 1))
      .execute();
    await db
      .insertInto('copy_devices')
      .values({ id: newId(), hash: hashSecret(token), copy_id: copyId, label, seen_at: now, dropped: 0 })
      .execute();
  });
}

export async function listDevices({ db }: Database, you: Device, now: number): Promise<CopyIndex['devices']> {
  const devices = db.selectFrom('copy_devices').selectAll().where('copy_id', '=', you.copyId).where('dropped', '=', 0);
  const rows = await devices.orderBy('seen_at', 'desc').execute();
  return rows.map(({ id, label, seen_at }) => ({ id, label, seenAgoMs: now - seen_at, isYou: id === you.id }));
}

export function dropDevice(database: Database, { copyId }: Device, { device, invite, salt }: Dropping): Promise<void> {
  return inTransaction(database, async (transaction) => {
    const { db } = transaction;
    const other = await copyOfInvite(transaction, invite);
    if (other && other !== copyId) throw new ApiError('bad-request', 'That invite is in use.');
    await db
      .updateTable('copies')
      .set({ invite_hash: hashSecret(invite), salt })
      .where('id', '=', copyId)
      .execute();
    await db
      .updateTable('copy_devices')
      .set({ dropped: 1 })
      .where('copy_id', '=', copyId)
      .where('id', '=', isId(device) ? device : '')
      .execute();
  });
}

/** A copy outlasts its last device, since a recovery sheet may still open it. */
export async function leave({ db }: Database, { id, copyId }: Device): Promise<void> {
  await db.updateTable('copy_devices').set({ dropped: 1 }).where('copy_id', '=', copyId).where('id', '=', id).execute();
}

export function erase(database: Database, { copyId }: Device, now: number): Promise<void> {
  return inTransaction(database, async ({ db }) => {
    await db.updateTable('copies').set({ erased: 1, bytes: 0, used_at: now }).where('id', '=', copyId).execute();
    await db.updateTable('copy_devices').set({ label: '' }).where('copy_id', '=', copyId).execute();
    await db.deleteFrom('copy_parts').where('copy_id', '=', copyId).execute();
  });
}
