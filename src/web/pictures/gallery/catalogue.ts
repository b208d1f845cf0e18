// The server's catalogue, with the bundled pictures standing in whenever no server answers.

import { ApiError, type Client } from '../../../api/index.ts';
import { categoryKey, type Picture, type PictureCategories, type PicturePage } from '../../../api/pictures.ts';
import { connect } from '../../net/account.ts';
import { hasServer } from '../../net/server.ts';
import { removedPictures } from '../../store/kept/pictures.ts';
import type { ChosenPicture, Shelf } from '../choice.ts';
import { listPhotos, pictureOf } from '../photos/store.ts';
import { bundledPictures, type Listed } from './bundled.ts';

const PAGE = 60;
const ANSWER_MS = 4000;
/** After a silence the server is left alone for this long, so that each press does not wait for it again. */
const QUIET_MS = 15_000;

export const categoryOf = (shelf: Shelf): string | undefined => /^category:(.*)/s.exec(shelf)?.[1];

export function isOnShelf(picture: ChosenPicture, shelf: Shelf): boolean {
  if (shelf === 'all') return true;
  if (picture.kind === 'photo' || shelf === 'photos') return picture.kind === 'photo' && shelf === 'photos';
  return categoryKey(picture.category ?? '') === categoryKey(categoryOf(shelf)!);
}

let quietUntil = 0;

/** Resolves to nothing where the bundled pictures must answer. If they cannot, a silent server is an error. */
async function ask<T>(canStandIn: boolean, ...request: Parameters<Client['get']>): Promise<T | undefined> {
  if (!hasServer || (canStandIn && performance.now() < quietUntil)) return undefined;
  try {
    const answer = await connect(undefined, ANSWER_MS).get<T>(...request);
    quietUntil = 0;
    return answer;
  } catch (error) {
    if (!(canStandIn && error instanceof ApiError && error.temporary)) throw error;
    quietUntil = performance.now() + QUIET_MS;
  }
}

/** A bundled picture always comes from the site's own files, which are there offline too. */
function listed(entry: Picture, bundled: readonly Listed[]): Listed {
  const { url, thumbnailUrl } = bundled.find(({ id }) => id === entry.id) ?? {
    url: `.${entry.url}`,
    thumbnailUrl: `.${entry.thumbnailUrl}`,
  };
  return { ...entry, kind: 'catalogue', url, thumbnailUrl };
}

export async function listCategories(): Promise<string[]> {
  const answer = await ask<PictureCategories>(true, '/pictures/categories');
  if (!answer) return [...new Set((await bundledPictures()).map(({ category }) => category))];
  if (String(answer.removed) !== String(removedPictures.value)) removedPictures.update(() => answer.removed);
  return answer.categories.map(({ name }) => name);
}

export async function listPictures(shelf: Shelf, offset: number): Promise<{ entries: Listed[]; total: number }> {
  const bundled = await bundledPictures();
  const local = bundled.filter((picture) => isOnShelf(picture, shelf));
  const query = { category: categoryOf(shelf), offset, limit: PAGE };
  const page = await ask<PicturePage>(local.length > 0 && offset === 0, '/pictures', query);
  if (!page) return { entries: local, total: local.length };
  return { entries: page.pictures.map((entry) => listed(entry, bundled)), total: page.total };
}

/** Any but `not`, unless there is no other. */
export function drawFrom<T extends { readonly id: string }>(all: readonly T[], not?: string): T | undefined {
  const others = all.filter(({ id }) => id !== not);
  return others[Math.floor(Math.random() * others.length)] ?? all[0];
}

/** Resolves to nothing for an empty shelf. */
export async function drawPicture(shelf: Shelf, not?: string): Promise<ChosenPicture | undefined> {
  if (shelf === 'photos') return drawFrom((await listPhotos()).map(pictureOf), not);
  const bundled = await bundledPictures();
  const local = bundled.filter((picture) => isOnShelf(picture, shelf));
  try {
    const entry = await ask<Picture>(local.length > 0, '/pictures/random', { category: categoryOf(shelf), not });
    return entry ? listed(entry, bundled) : drawFrom(local, not);
  } catch (error) {
    if (error instanceof ApiError && error.code === 'not-found') return undefined;
    throw error;
  }
}
