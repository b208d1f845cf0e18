import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PICTURE_MANIFEST, type PictureManifest } from '../../api/pictures.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { sha256, storePicture } from './catalogue.ts';

const BUNDLED = fileURLToPath(new URL('../../../dist/web/pictures', import.meta.url));

/** Puts in each bundled picture that this database has never had. Several servers may do so at once. */
export async function seedPictures(database: Database, folder = BUNDLED): Promise<void> {
  // A checkout in which only the server was built has no artwork yet.
  if (!existsSync(join(folder, PICTURE_MANIFEST))) return;
  const { pictures } = JSON.parse(await readFile(join(folder, PICTURE_MANIFEST), 'utf8')) as PictureManifest;
  const seeded = new Set((await database.db.selectFrom('seeded_pictures').select('id').execute()).map(({ id }) => id));
  const missing = pictures.filter(({ id }) => !seeded.has(id));
  if (missing.length === 0) return;
  await inTransaction(database, async (transaction) => {
    for (const picture of missing) {
      const claim = await transaction.db
        .insertInto('seeded_pictures')
        .values({ id: picture.id })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!claim.numInsertedOrUpdatedRows) continue;
      const image = await readFile(join(folder, picture.file));
      const thumbnail = await readFile(join(folder, picture.thumbnail));
      await storePicture(transaction, { ...picture, image, thumbnail, sourceHash: sha256(image) });
    }
  });
}
