import { useSignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatSize, type Size } from '../../puzzle/index.ts';
import type { Skin } from '../board/board-view.tsx';
import { BLANK } from './blank.ts';
import type { ChosenPicture } from './choice.ts';
import { type Cut, type Cutting, cutPicture, PictureGone, release } from './cutting/cut.ts';
import { bundledPictures } from './gallery/bundled.ts';

export interface GivenPicture extends Cutting {
  /** Plain pieces while the picture loads, and nothing, which means numbers, if it cannot be had. */
  readonly skin: Skin | undefined;
}

async function cutGiven(
  given: string | ChosenPicture | undefined,
  size: Size,
  onProgress: (share: number) => void,
): Promise<Cut> {
  const picture = typeof given === 'string' ? (await bundledPictures()).find(({ id }) => id === given) : given;
  if (!picture) throw new PictureGone();
  return cutPicture(picture, size, onProgress);
}

/** Any picture, or a bundled one by its id, cut for a board, whatever the player has chosen for Play. */
export function usePicture(picture: string | ChosenPicture | undefined, size: Size): GivenPicture {
  const key = JSON.stringify([picture, formatSize(size)]);
  const cut = useSignal<Cut | undefined>(undefined);
  const progress = useSignal<number | undefined>(0);
  const [settled, setSettled] = useState<string>();
  useLayoutEffect(() => {
    let wanted = true;
    progress.value = 0;
    cutGiven(picture, size, (share) => wanted && (progress.value = share))
      .catch(() => undefined)
      .then((made) => {
        if (!wanted) return release(made);
        cut.value = made;
        progress.value = undefined;
        setSettled(key);
      });
    return () => {
      wanted = false;
      release(cut.peek());
      cut.value = undefined;
      setSettled(undefined);
    };
  }, [key]);
  return { cut, progress, skin: settled === key ? cut.value : BLANK };
}
