import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messages } from '../../i18n/messages/index.ts';
import { toast } from '../../ui/toast.tsx';
import type { OwnPhoto } from '../choice.ts';
import type { Crop } from '../cutting/crop.ts';
import { inDarkroom } from '../cutting/darkroom.ts';
import { type Photo, pictureOf, readPhoto, savePhoto } from './album.ts';
import { type Decoded, decodePicture } from './decode.ts';
import { refusalOf } from './refusal.ts';

/** A photo that is being cropped. */
export interface Draft extends Decoded {
  /** Set when it is in the album already. */
  readonly kept?: Photo;
}

interface Drafting {
  readonly draft: Draft | undefined;
  readonly opening: boolean;
  openFile(file: File): void;
  reopen(photo: Photo): void;
  discard(): void;
}

/** Opens photos for cropping. Of several that are opening, the last one asked for wins. */
export function useDraft(problem: Signal<string | undefined>): Drafting {
  const [state, setState] = useState<Draft | 'opening'>();
  const latest = useRef(0);
  const draft = state === 'opening' ? undefined : state;
  useLayoutEffect(() => () => draft?.bitmap.close(), [draft]);

  async function open(opening: Promise<Draft>, explain: (error: unknown) => string): Promise<void> {
    const request = ++latest.current;
    problem.value = undefined;
    setState('opening');
    const outcome = await opening.catch(explain);
    if (request !== latest.current) return;
    if (typeof outcome === 'string') problem.value = outcome;
    setState(typeof outcome === 'string' ? undefined : outcome);
  }

  const fromAlbum = async (kept: Photo): Promise<Draft> => ({
    ...(await decodePicture((await readPhoto(kept.id)).source)),
    kept,
  });

  return {
    draft,
    opening: state === 'opening',
    openFile: (file) => open(decodePicture(file), (error) => refusalOf(file, error)),
    reopen: (photo) => open(fromAlbum(photo), () => messages.pictures.photo.failed),
    discard: () => setState((current) => (current === draft ? undefined : current)),
  };
}

/** Puts a cropped photo in the album. */
export function keepDraft({ source, kept }: Draft, crop: Crop): Promise<OwnPhoto> {
  return inDarkroom(async (darkroom) => {
    const image = await (kept ? source.arrayBuffer() : darkroom('develop', source));
    const now = Date.now();
    // crypto.randomUUID needs HTTPS, which a home network lacks.
    const { id, addedAt } = kept ?? { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), addedAt: now };
    const photo = { id, addedAt, croppedAt: now, crop, thumbnail: await darkroom('thumbnail', [image, crop]) };
    if (!(await savePhoto(photo, image))) toast(messages.pictures.photo.notKept);
    return pictureOf(photo);
  });
}
