import type { Signal } from '@preact/signals';
import type { Size } from '../../../puzzle/index.ts';
import type { ChosenPicture } from '../choice.ts';
import { wasRemoved } from '../gallery/bundled.ts';
import { readPhoto } from '../photos/store.ts';
import { type Crop, WHOLE } from './crop.ts';
import { inDarkroom } from './darkroom.ts';
import { download } from './download.ts';

/** A picture cropped to one shape of board. It serves as that board's skin. */
export interface Cut {
  readonly picture: ChosenPicture;
  /** An object URL, which lives until `release`. */
  readonly url: string;
  /** The tiles that look alike. */
  readonly numbered: ReadonlySet<number>;
}

export interface Cutting {
  readonly cut: Signal<Cut | undefined>;
  /** From 0 to 1 while a picture is on its way. */
  readonly progress: Signal<number | undefined>;
}

/** The picture was deleted, so that trying again cannot help. */
export class PictureGone extends Error {}

type OnProgress = (share: number) => void;

async function sourceOf(picture: ChosenPicture, onProgress: OnProgress): Promise<{ source?: Blob; crop: Crop }> {
  if (picture.kind === 'photo') return (await readPhoto(picture.id)) ?? { crop: WHOLE };
  return { source: wasRemoved(picture.id) ? undefined : await download(picture.url, onProgress), crop: WHOLE };
}

export async function cutPicture(
  picture: ChosenPicture,
  { width, height }: Size,
  onProgress: OnProgress,
): Promise<Cut> {
  const { image, lookAlikes } = await inDarkroom(async (darkroom) => {
    const { source, crop } = await sourceOf(picture, onProgress);
    if (!source) throw new PictureGone();
    return darkroom('cut', [source, crop, { width, height }]);
  });
  const url = URL.createObjectURL(image);
  // Decoded ahead, so that the tiles never flash empty.
  await Object.assign(new Image(), { src: url })
    .decode()
    .catch(() => {});
  return { picture, url, numbered: lookAlikes };
}

export function release(cut: Cut | undefined): void {
  if (cut) URL.revokeObjectURL(cut.url);
}
