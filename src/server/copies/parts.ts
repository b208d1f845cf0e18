// A copy is parts that the server cannot read. Devices merge them; the server only refuses a write that would skip that.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { MAX_COPY_BYTES, MAX_PART_BYTES, MAX_PARTS } from '../../api/copies/limits.ts';
import type { CopyIndex, Part, PartChange } from '../../api/copies/schemas.ts';
import { ApiError } from '../../api/index.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { lockedInOrder } from '../database/locks.ts';
import { erasedCopy, unknownCopy } from './devices.ts';
import { inBlocks, makeRoom, type Space } from './space.ts';

/** What a row takes besides its data. */
const ROW_BYTES = 200;

export async function listParts({ db }: Database, copyId: string): Promise<Omit<CopyIndex, 'devices'>> {
  const { salt } = await db.selectFrom('copies').select('salt').where('id', '=', copyId).executeTakeFirstOrThrow();
  const parts = await db.selectFrom('copy_parts').select(['id', 'tag']).where('copy_id', '=', copyId).execute();
  return { salt, parts: Object.fromEntries(parts.map(({ id, tag }) => [id, tag])) };
}

export async function readPart({ db }: Database, copyId: string, id: string): Promise<Part> {
  const parts = db.selectFrom('copy_parts').select(['tag', 'data']).where('copy_id', '=', copyId);
  const part = await parts.where('id', '=', id).executeTakeFirst();
  if (!part) throw unknownCopy();
  return { tag: part.tag, data: Buffer.from(part.data).toString('base64') };
}

/** Without a change, it deletes the part. Resolves to the new tag. */
export function writePart(
  database: Database,
  { copyId, id, change }: { copyId: string; id: string; change?: PartChange },
  space: Space,
): Promise<string> {
  const data = Buffer.from(change?.data ?? '', 'base64');
  const tag = createHash('sha256').update(data).digest('base64url').slice(0, 16);
  return inTransaction(database, async (transaction) => {
    const { db } = transaction;
    const { rows } = await sql<{ bytes: number; erased: number }>`
      select bytes, erased from copies where id = ${copyId} ${lockedInOrder(transaction)}
    `.execute(db);
    if (rows[0]?.erased !== 0) throw erasedCopy();
    const parts = await db
      .selectFrom('copy_parts')
      .select(['id', 'tag', 'bytes'])
      .where('copy_id', '=', copyId)
      .execute();
    if (change && change.base !== (parts.find((part) => part.id === id)?.tag ?? null)) {
      throw new ApiError('copy-changed', 'Another device has written this part. Read it, merge, and try again.');
    }
    const sizes = [
      ...parts.filter((part) => part.id !== id).map(({ bytes }) => bytes),
      ...(change ? [data.length] : []),
    ];
    const bytes = inBlocks(sizes.reduce((sum, size) => sum + size + ROW_BYTES, 1));
    if (data.length > MAX_PART_BYTES || sizes.length > MAX_PARTS || bytes > MAX_COPY_BYTES) {
      const limits = `${MAX_COPY_BYTES} bytes, in ${MAX_PARTS} parts of ${MAX_PART_BYTES} bytes`;
      throw new ApiError('too-large', `A copy may have ${limits} at most.`);
    }
    await makeRoom(transaction, bytes - rows[0].bytes, space);
    await db.updateTable('copies').set({ bytes }).where('id', '=', copyId).execute();
    await db.deleteFrom('copy_parts').where('copy_id', '=', copyId).where('id', '=', id).execute();
    if (change)
      await db.insertInto('copy_parts').values({ copy_id: copyId, id, tag, bytes: data.length, data }).execute();
    return tag;
  });
}
