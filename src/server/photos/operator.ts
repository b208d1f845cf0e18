// What an operator can do to sent photos, from the command line.
import type { Database } from '../database/database.ts';
import { scrubLog } from '../database/scrub.ts';
import { isId } from '../random.ts';
import { WITHDRAWN } from './store.ts';

interface PhotoSummary {
  readonly id: string;
  readonly bytes: number;
  readonly expires_at: number;
  readonly player_id: string;
  readonly name: string | null;
}

/** Those that a link still opens, the newest first. */
export function listAllPhotos({ db }: Database, now: number): Promise<PhotoSummary[]> {
  return db
    .selectFrom('photos')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['photos.id', 'bytes', 'expires_at', 'players.id as player_id', 'name'])
    .where('bytes', '>', 0)
    .where('expires_at', '>', now)
    .orderBy('expires_at', 'desc')
    .execute();
}

/** Tells whether there was such a photo. */
export async function removePhoto(database: Database, id: string): Promise<boolean> {
  const withdrawal = database.db.updateTable('photos').set(WITHDRAWN).where('id', '=', id).where('bytes', '>', 0);
  const existed = isId(id) && (await withdrawal.executeTakeFirst()).numUpdatedRows > 0;
  if (existed) await scrubLog(database);
  return existed;
}
