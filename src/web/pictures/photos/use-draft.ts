import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import text from '../../../words/compiled/photos.ts';
import { toast } from '../../ui/toast.tsx';
import type { OwnPhoto } from '../choice.ts';
import type { Crop } from '../cutting/crop.ts';
import { inDarkroom } from '../cutting/darkroom.ts';
import { type Decoded, decodePicture } from './decode.ts';
import { refusalOf } from './refusal.ts';
import { deletePhoto, type Photo, pictureOf, readPhoto, savePhoto } from './store.ts';

/** A photo that is being cropped. */
export interface Draft extends Decoded {
  /** Set when it is stored already. */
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

  const fromStore = async (kept: Photo): Promise<Draft> => ({
    ...(await decodePicture((await readPhoto(kept.id))!.source)),
    kept,
  });

  return {
    draft,
    opening: state === 'opening',
    openFile: (file) => open(decodePicture(file), (error) => refusalOf(file, error)),
    reopen: (photo) => open(fromStore(photo), () => text.failed),
    discard: () => setState((current) => (current === draft ? undefined : current)),
  };
}

/** Stores a cropped photo, unless the player calls it off before that is done. */
export function keepDraft({ source, kept }: Draft, crop: Crop, wanted: () => boolean): Promise<OwnPhoto | undefined> {
  return inDarkroom(async (darkroom) => {
    const image = await (kept ? source.arrayBuffer() : darkroom('develop', source));
    const now = Date.now();
    // crypto.randomUUID needs HTTPS, which a home network lacks.
    const { id, addedAt } = kept ?? { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), addedAt: now };
    const photo = { id, addedAt, croppedAt: now, crop, thumbnail: await darkroom('thumbnail', [image, crop]) };
    if (!wanted()) return undefined;
    const lasts = await savePhoto(photo, image);
    if (!wanted()) return void (await (kept ? savePhoto(kept, image) : deletePhoto(id)));
    if (!lasts) toast(text.notKept);
    return pictureOf(photo);
  });
}
