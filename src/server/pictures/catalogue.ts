import { createHash, randomInt } from 'node:crypto';
import { type SelectQueryBuilder, sql } from 'kysely';
import { API_ROOT } from '../../api/index.ts';
import { categoryKey, type Picture, type PictureCategories, tidyLabel } from '../../api/pictures.ts';
import { printable } from '../../puzzle/index.ts';
import type { Database } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';

export type PictureEntry = Omit<Picture, 'url' | 'thumbnailUrl'>;

export interface PictureImages {
  readonly image: Uint8Array;
  readonly thumbnail: Uint8Array;
}

interface Filter {
  /** Missing or empty means every category. */
  readonly category?: string | undefined;
  /** The id of a picture to leave out. */
  readonly not?: string | undefined;
}

const ENTRY = ['id', 'title', 'category', 'credit'] as const;

export const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

// Outside text goes through `printable` on its way into a query, because PostgreSQL fails on a NUL.
const label = (text: string): string => printable(tidyLabel(text));
const keyOf = (category: string): string => categoryKey(label(category));

function matching({ db }: Database, { category, not }: Filter): SelectQueryBuilder<Tables, 'pictures', object> {
  let query = db.selectFrom('pictures');
  if (category) query = query.where('category_key', '=', keyOf(category));
  return not ? query.where('id', '<>', printable(not)) : query;
}

export async function countPictures(database: Database, filter: Filter): Promise<number> {
  const { count } = await matching(database, filter).select(sql`count(*)`.as('count')).executeTakeFirstOrThrow();
  return Number(count);
}

export function listPictures(
  database: Database,
  page: Filter & { limit: number; offset: number },
): Promise<PictureEntry[]> {
  return matching(database, page)
    .select(ENTRY)
    .orderBy('position')
    .orderBy('id')
    .limit(page.limit)
    .offset(page.offset)
    .execute();
}

/** The picture named by `not` is chosen only when it is the only one. */
export async function randomPicture(database: Database, filter: Filter): Promise<PictureEntry | undefined> {
  const count = await countPictures(database, filter);
  if (count === 0) return filter.not ? randomPicture(database, { category: filter.category }) : undefined;
  const [picture] = await listPictures(database, { ...filter, limit: 1, offset: randomInt(count) });
  // It is missing only if a picture was removed between the two queries.
  return picture ?? randomPicture(database, filter);
}

export async function listCategories({ db }: Database): Promise<PictureCategories> {
  const rows = await db
    .selectFrom('pictures')
    .select([sql<string>`min(category)`.as('name'), sql`count(*)`.as('count')])
    .groupBy('category_key')
    .execute();
  const removed = await db
    .selectFrom('seeded_pictures')
    .select('id')
    .where('id', 'not in', db.selectFrom('pictures').select('id'))
    .execute();
  return {
    categories: rows
      .map(({ name, count }) => ({ name, count: Number(count) }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
    removed: removed.map(({ id }) => id),
  };
}

export function findPicture(
  { db }: Database,
  by: 'id' | 'source_hash',
  value: string,
): Promise<PictureEntry | undefined> {
  return db.selectFrom('pictures').select(ENTRY).where(by, '=', printable(value)).limit(1).executeTakeFirst();
}

export function withAddresses(entry: PictureEntry): Picture {
  const root = `${API_ROOT}/pictures/${entry.id}`;
  return { ...entry, url: `${root}/image`, thumbnailUrl: `${root}/thumbnail` };
}

export async function readImage({ db }: Database, id: string, which: keyof PictureImages): Promise<Buffer | undefined> {
  const row = await db.selectFrom('pictures').select(which).where('id', '=', printable(id)).executeTakeFirst();
  return row && Buffer.from(row[which]);
}

/** A category is spelt as its other pictures have it. */
async function spelling(database: Database, { id, category }: Pick<PictureEntry, 'id' | 'category'>): Promise<string> {
  const sibling = await matching(database, { category, not: id }).select('category').limit(1).executeTakeFirst();
  return sibling?.category ?? label(category);
}

/** Stores a picture, under its category's existing spelling. Returns nothing if its id is taken. */
export async function storePicture(
  database: Database,
  picture: PictureEntry & PictureImages & { readonly sourceHash: string },
): Promise<PictureEntry | undefined> {
  const entry = {
    id: picture.id,
    title: label(picture.title),
    category: await spelling(database, picture),
    credit: label(picture.credit),
  };
  const { numInsertedOrUpdatedRows } = await database.db
    .insertInto('pictures')
    .values({
      ...entry,
      position: sql`(select coalesce(max(position), 0) + 1 from pictures)`,
      category_key: keyOf(picture.category),
      source_hash: picture.sourceHash,
      thumbnail: picture.thumbnail,
      image: picture.image,
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows ? entry : undefined;
}

export async function movePicture(database: Database, id: string, category: string): Promise<PictureEntry | undefined> {
  await database.db
    .updateTable('pictures')
    .set({ category: await spelling(database, { id, category }), category_key: keyOf(category) })
    .where('id', '=', printable(id))
    .execute();
  return findPicture(database, 'id', id);
}

export async function removePicture(database: Database, id: string): Promise<PictureEntry | undefined> {
  const picture = await findPicture(database, 'id', id);
  if (picture) await database.db.deleteFrom('pictures').where('id', '=', picture.id).execute();
  return picture;
}
