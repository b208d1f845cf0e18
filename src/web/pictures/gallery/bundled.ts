// The pictures that come with the site. The offline copy holds them, so they need no server.

import { type Figure, PICTURE_MANIFEST, type PictureManifest } from '../../../api/pictures.ts';
import { removedPictures } from '../../store/kept/pictures.ts';
import type { CataloguePicture } from '../choice.ts';

export interface Listed extends CataloguePicture {
  readonly category: string;
  readonly thumbnailUrl: string;
}

export interface Bundled extends Listed {
  readonly figure: Figure;
}

export const BUNDLED_FOLDER = 'pictures/';
const ANSWER_MS = 8000;

export const wasRemoved = (id: string): boolean => removedPictures.value.includes(id);

let manifest: PictureManifest | undefined;

export async function bundledPictures(): Promise<Bundled[]> {
  manifest ??= (await (
    await fetch(BUNDLED_FOLDER + PICTURE_MANIFEST, { signal: AbortSignal.timeout(ANSWER_MS) })
  ).json()) as PictureManifest;
  return manifest.pictures
    .filter(({ id }) => !wasRemoved(id))
    .map(({ file, thumbnail, fingerprint: _, ...labels }) => ({
      ...labels,
      kind: 'catalogue',
      url: BUNDLED_FOLDER + file,
      thumbnailUrl: BUNDLED_FOLDER + thumbnail,
    }));
}

/** The prints are for adults. */
export const childrensPictures = async (): Promise<Bundled[]> =>
  (await bundledPictures()).filter(({ category }) => category !== 'Prints');
