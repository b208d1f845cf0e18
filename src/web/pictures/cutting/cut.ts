import type { Size } from '../../../puzzle/index.ts';
import type { ChosenPicture } from '../choice.ts';
import { firstPicture, wasRemoved } from '../gallery/catalogue.ts';
import { readPhoto } from '../photos/album.ts';
import { type Crop, WHOLE } from './crop.ts';
import { inDarkroom } from './darkroom.ts';

/** A picture cropped to one shape of board. */
export interface Cut {
  readonly picture: ChosenPicture;
  /** An object URL, which the receiver revokes. */
  readonly url: string;
  readonly lookAlikes: ReadonlySet<number>;
}

const DOWNLOAD_MS = 15_000;

async function sourceOf(picture: ChosenPicture): Promise<{ source: Blob; crop: Crop }> {
  if (picture.kind === 'photo') return readPhoto(picture.id);
  if (wasRemoved(picture.id)) throw new Error('The operator removed this picture');
  const response = await fetch(picture.url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
  if (!response.ok) throw new Error(`The picture was answered with status ${response.status}`);
  return { source: await response.blob(), crop: WHOLE };
}

async function cutOne(picture: ChosenPicture, { width, height }: Size): Promise<Cut> {
  const { image, lookAlikes } = await inDarkroom(async (darkroom) => {
    const { source, crop } = await sourceOf(picture);
    return darkroom('cut', [source, crop, { width, height }]);
  });
  const url = URL.createObjectURL(image);
  // Decoded ahead, so that the tiles never flash empty.
  await Object.assign(new Image(), { src: url })
    .decode()
    .catch(() => {});
  return { picture, url, lookAlikes };
}

/** Cuts the chosen picture, or another if there is none or it is gone. Rejects if no picture can be had. */
export async function cutPicture(chosen: ChosenPicture | undefined, size: Size): Promise<Cut> {
  const cut = chosen && (await cutOne(chosen, size).catch(() => undefined));
  return cut ?? cutOne(await firstPicture(), size);
}
