// The server's catalogue, with the bundled pictures standing in whenever no server answers.
import { ApiError, type Client } from '../../../api/index.ts';
import {
  type BundledPicture,
  categoryKey,
  PICTURE_MANIFEST,
  type Picture,
  type PictureCategories,
  type PictureManifest,
  type PicturePage,
} from '../../../api/pictures.ts';
import { connect } from '../../net/player.ts';
import { intact, stored } from '../../platform/stored.ts';
import { type CataloguePicture, choice, type Shelf } from '../choice.ts';

export interface Listed {
  readonly picture: CataloguePicture;
  readonly thumbnailUrl: string;
}

export const BUNDLED_FOLDER = 'pictures/';
const PAGE = 48;
const ANSWER_MS = 4000;
/** After a silence the server is left alone for this long, so that each press does not wait for it again. */
const QUIET_MS = 15_000;

const removed = stored<readonly string[]>('pictures.removed', {
  version: 1,
  initial: [],
  read(data) {
    intact(Array.isArray(data));
    return data.map(String);
  },
});

export const wasRemoved = (id: string): boolean => removed.value.includes(id);
export const categoryOf = (shelf: Shelf): string | undefined => /^category:(.*)/s.exec(shelf)?.[1];

let quietUntil = 0;

/** Resolves to nothing when the server cannot say. */
async function ask<T>(...request: Parameters<Client['get']>): Promise<T | undefined> {
  if (performance.now() < quietUntil) return undefined;
  try {
    return await connect(undefined, AbortSignal.timeout(ANSWER_MS)).get<T>(...request);
  } catch (error) {
    if (!(error instanceof ApiError && error.temporary)) throw error;
    quietUntil = performance.now() + QUIET_MS;
  }
}

let manifest: PictureManifest | undefined;

async function bundled(category?: string): Promise<BundledPicture[]> {
  manifest ??= (await (
    await fetch(BUNDLED_FOLDER + PICTURE_MANIFEST, { signal: AbortSignal.timeout(2 * ANSWER_MS) })
  ).json()) as PictureManifest;
  return manifest.pictures.filter(
    (picture) => !wasRemoved(picture.id) && (!category || categoryKey(picture.category) === categoryKey(category)),
  );
}

/** A bundled picture always comes from the site's own files, which are there offline too. */
function listed(entry: Picture | BundledPicture, local: readonly BundledPicture[] = []): Listed {
  const { id, title, credit } = entry;
  const source = local.find((picture) => picture.id === id) ?? entry;
  const [url, thumbnailUrl] =
    'file' in source
      ? [BUNDLED_FOLDER + source.file, BUNDLED_FOLDER + source.thumbnail]
      : [`.${source.url}`, `.${source.thumbnailUrl}`];
  return { picture: { kind: 'catalogue', id, title, credit, url }, thumbnailUrl };
}

export async function listCategories(): Promise<string[]> {
  const answer = await ask<PictureCategories>('/pictures/categories');
  if (!answer) return [...new Set((await bundled()).map(({ category }) => category))];
  if (String(answer.removed) !== String(removed.value)) removed.update(() => answer.removed);
  return answer.categories.map(({ name }) => name);
}

export async function listPictures(
  category: string | undefined,
  offset: number,
): Promise<{ entries: Listed[]; total: number }> {
  const [page, local] = await Promise.all([
    ask<PicturePage>('/pictures', { category, offset, limit: PAGE }),
    bundled(category),
  ]);
  const entries = (page?.pictures ?? local.slice(offset)).map((entry) => listed(entry, local));
  return { entries, total: page?.total ?? local.length };
}

/** Any but `not`, unless there is no other. */
export function drawFrom<T extends { readonly id: string }>(all: readonly T[], not: string | undefined): T | undefined {
  const others = all.filter(({ id }) => id !== not);
  return others[Math.floor(Math.random() * others.length)] ?? all[0];
}

/** Resolves to nothing for an empty category. */
export async function randomPicture(category: string | undefined, not?: string): Promise<CataloguePicture | undefined> {
  const local = await bundled(category);
  try {
    const entry = (await ask<Picture>('/pictures/random', { category, not })) ?? drawFrom(local, not);
    return entry && listed(entry, local).picture;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'not-found') return undefined;
    throw error;
  }
}

/** For a player who has no picture: one from their category if it has any. */
export async function firstPicture(): Promise<CataloguePicture> {
  const picture = (await randomPicture(categoryOf(choice.value.shelf))) ?? (await randomPicture(undefined));
  if (!picture) throw new Error('The catalogue is empty');
  return picture;
}
