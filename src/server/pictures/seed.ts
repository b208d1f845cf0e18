import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BundledPicture, PICTURE_MANIFEST, type PictureManifest } from '../../api/pictures.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { type PictureImages, sha256, storePicture } from './catalogue.ts';

const BUNDLED = fileURLToPath(new URL('../../../dist/web/pictures', import.meta.url));

type Artwork = Omit<BundledPicture, 'thumbnail'> & PictureImages & { readonly sourceHash: string };

async function readArtwork(folder: string): Promise<Artwork[]> {
  const { pictures } = JSON.parse(await readFile(join(folder, PICTURE_MANIFEST), 'utf8')) as PictureManifest;
  return Promise.all(
    pictures.map(async (picture) => {
      const image = await readFile(join(folder, picture.file));
      const thumbnail = await readFile(join(folder, picture.thumbnail));
      return { ...picture, image, thumbnail, sourceHash: sha256(image) };
    }),
  );
}

async function putIn(database: Database, picture: Artwork): Promise<void> {
  const claim = await database.db
    .insertInto('seeded_pictures')
    .values({ id: picture.id })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (claim.numInsertedOrUpdatedRows) await storePicture(database, picture);
}

/** The category and the place in the gallery stay, because they are the operator's. */
async function redraw({ db }: Database, { id, title, credit, image, thumbnail, sourceHash }: Artwork): Promise<void> {
  await db
    .updateTable('pictures')
    .set({ title, credit, image, thumbnail, source_hash: sourceHash })
    .where('id', '=', id)
    .execute();
}

/**
 * Puts in each bundled picture that this database has never had, and replaces those that were redrawn since. A removed
 * one stays removed. Several servers may do so at once.
 */
export async function seedPictures(database: Database, folder = BUNDLED): Promise<void> {
  // A checkout in which only the server was built has no artwork yet.
  if (!existsSync(join(folder, PICTURE_MANIFEST))) return;
  const artwork = await readArtwork(folder);
  const rows = await database.db
    .selectFrom('seeded_pictures')
    .leftJoin('pictures', 'pictures.id', 'seeded_pictures.id')
    .select(['seeded_pictures.id', 'source_hash', 'title', 'credit'])
    .execute();
  const seeded = new Map(rows.map((row) => [row.id, row]));
  const outdated = artwork.filter(({ id, sourceHash, title, credit }) => {
    const row = seeded.get(id);
    if (!row) return true;
    return row.source_hash !== null && (row.source_hash !== sourceHash || row.title !== title || row.credit !== credit);
  });
  if (outdated.length === 0) return;
  await inTransaction(database, async (transaction) => {
    for (const picture of outdated) await (seeded.has(picture.id) ? redraw : putIn)(transaction, picture);
  });
}
