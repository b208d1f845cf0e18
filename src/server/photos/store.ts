// A sent photo is bytes that the server cannot read. Its row outlasts them, so that a dead link can say why.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { MAX_PHOTOS_PER_PLAYER, PHOTO_DAYS, type SentPhoto } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { DAY_MS } from '../calendar.ts';
import type { Database } from '../database/database.ts';
import { takeTurn } from '../database/locks.ts';
import { changePlayer } from '../players/locks.ts';
import { idFrom, isId } from '../random.ts';

/** What the smallest photo counts for, so that the space limits the number of rows too. */
const LEAST_BYTES = 4096;
const EMPTIED = { data: null, bytes: 0 };
export const WITHDRAWN = { ...EMPTIED, withdrawn: 1 };

const unknownPhoto = (): ApiError => new ApiError('unknown-photo', 'There is no such photo.');

export async function listPhotos({ db }: Database, playerId: string, now: number): Promise<SentPhoto[]> {
  const rows = await db
    .selectFrom('photos')
    .select(['id', 'expires_at'])
    .where('player_id', '=', playerId)
    .where('withdrawn', '=', 0)
    .where('expires_at', '>', now)
    .orderBy('expires_at', 'desc')
    .execute();
  return rows.map(({ id, expires_at }) => ({ id, expiresInMs: expires_at - now }));
}

/** Holds for the rest of the transaction. */
async function freeSpace(transaction: Database, space: number, now: number): Promise<number> {
  await takeTurn(transaction, 'photoSpace');
  const { rows } = await sql<{ used: number }>`
    select coalesce(sum(bytes), 0) as used from photos where expires_at > ${now}
  `.execute(transaction.db);
  return space - rows[0]!.used;
}

interface Upload {
  readonly playerId: string;
  readonly data: Buffer;
  readonly space: number;
  readonly now: number;
  /** Throws if the sender has had their share of the space. */
  readonly takeShare: (bytes: number, free: number) => Promise<void>;
}

export function storePhoto(database: Database, { playerId, data, space, now, takeShare }: Upload): Promise<SentPhoto> {
  // Nobody can work this out without the encrypted bytes, and a retry finds the first upload.
  const id = idFrom(`${playerId} ${createHash('sha256').update(data).digest('hex')}`);
  return changePlayer(database, playerId, async (transaction) => {
    const sent = await listPhotos(transaction, playerId, now);
    const earlier = sent.find((photo) => photo.id === id);
    if (earlier) return earlier;
    const limit = MAX_PHOTOS_PER_PLAYER;
    if (sent.length >= limit) {
      throw new ApiError('too-many-photos', `A player may have ${limit} sent photos at a time.`, { limit });
    }
    const [bytes, expiresInMs] = [Math.max(data.length, LEAST_BYTES), PHOTO_DAYS * DAY_MS];
    const free = await freeSpace(transaction, space, now);
    if (bytes > free) throw new ApiError('no-photo-space', "The server's space for photos is full.");
    await takeShare(bytes, free);
    await transaction.db.deleteFrom('photos').where('id', '=', id).execute();
    await transaction.db
      .insertInto('photos')
      .values({ id, player_id: playerId, bytes, expires_at: now + expiresInMs, withdrawn: 0, data })
      .execute();
    return { id, expiresInMs };
  });
}

export async function readPhoto({ db }: Database, id: string, now: number): Promise<Buffer> {
  const photo = isId(id) && (await db.selectFrom('photos').selectAll().where('id', '=', id).executeTakeFirst());
  if (!photo) throw unknownPhoto();
  if (photo.withdrawn) throw new ApiError('photo-withdrawn', 'The sender has withdrawn this photo.');
  if (!photo.data || photo.expires_at <= now) {
    throw new ApiError('photo-expired', `A sent photo expires after ${PHOTO_DAYS} days.`, { days: PHOTO_DAYS });
  }
  return Buffer.from(photo.data);
}

export async function withdrawPhoto({ db }: Database, playerId: string, id: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('photos')
    .set(WITHDRAWN)
    .where('player_id', '=', playerId)
    .where('id', '=', isId(id) ? id : '')
    .executeTakeFirst();
  if (!numUpdatedRows) throw unknownPhoto();
}

export async function withdrawAllPhotos({ db }: Database, playerId: string): Promise<void> {
  const photos = db.updateTable('photos').set(WITHDRAWN);
  await photos.where('player_id', '=', playerId).where('bytes', '>', 0).execute();
}

/** Empties a few expired photos and forgets who sent them. Tells whether there may be more. */
export async function expirePhotos({ db }: Database, now: number): Promise<boolean> {
  const due = db.selectFrom('photos').select('id').where('expires_at', '<=', now).where('player_id', 'is not', null);
  const { numUpdatedRows } = await db
    .updateTable('photos')
    .set({ ...EMPTIED, player_id: null })
    .where('id', 'in', due.limit(5))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
