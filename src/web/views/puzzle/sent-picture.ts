import { useSignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { API_ROOT } from '../../../api/constants.ts';
import { describeRefusal } from '../../../api/friends/refusals.ts';
import { ApiError } from '../../../api/index.ts';
import { identifyPicture, inspectPicture, PictureError } from '../../../api/picture-files/index.ts';
import type { SentPicture, SentPuzzle } from '../../../game/sent/puzzle.ts';
import type { Size } from '../../../puzzle/index.ts';
import pictures from '../../../words/compiled/pictures.ts';
import text from '../../../words/compiled/send-view.ts';
import { fetchPhoto } from '../../net/sent-photos.ts';
import { hasServer } from '../../net/server.ts';
import { BLANK } from '../../pictures/blank.ts';
import type { CataloguePicture } from '../../pictures/choice.ts';
import { type Cut, cutPicture, PictureGone, release } from '../../pictures/cutting/cut.ts';
import { bundledPictures } from '../../pictures/gallery/bundled.ts';
import { unseal } from '../../pictures/sending/seal.ts';
import type { GivenPicture } from '../../pictures/use-picture.ts';

/** Far more than any photo that the game sends. */
const MOST_PIXELS = 4096 ** 2;

export interface PictureProblem {
  readonly reason: string;
  /** Trying again may help. */
  readonly passing?: boolean;
}

export interface ReceivedPicture extends GivenPicture {
  /** The tiles then show numbers. */
  readonly problem: PictureProblem | undefined;
  retry(): void;
}

class NoServer extends Error {}

const pictureAt = (url: string, title: string): CataloguePicture => ({
  kind: 'catalogue',
  id: '',
  title,
  credit: '',
  url,
});

/** The sender chose these bytes, so they are checked as any file is. */
async function openPhoto(id: string, key: Uint8Array): Promise<Blob> {
  if (!hasServer) throw new NoServer();
  const bytes = unseal({ key, data: await fetchPhoto(id) });
  const size = bytes && identifyPicture(bytes, bytes.length) === 'JPEG' && inspectPicture(bytes, 'JPEG');
  if (!size || size.width * size.height > MOST_PIXELS) throw new PictureError({ code: 'not-a-picture' });
  return new Blob([bytes], { type: 'image/jpeg' });
}

async function cutSent({ id, key }: SentPicture, size: Size, onProgress: (share: number) => void): Promise<Cut> {
  if (key) {
    const url = URL.createObjectURL(await openPhoto(id, key));
    return cutPicture(pictureAt(url, text.picture.photo), size, onProgress).finally(() => URL.revokeObjectURL(url));
  }
  const bundled = (await bundledPictures()).find((each) => each.id === id);
  return cutPicture(bundled ?? pictureAt(`.${API_ROOT}/pictures/${id}/image`, text.picture.other), size, onProgress);
}

function problemOf(error: unknown): PictureProblem {
  if (error instanceof NoServer) return { reason: text.picture.noServer };
  if (error instanceof PictureGone) return { reason: text.picture.gone };
  if (error instanceof PictureError) return { reason: text.picture.locked };
  if (error instanceof ApiError && !error.temporary) return { reason: describeRefusal(error) };
  if (!navigator.onLine) return { reason: text.picture.offline, passing: true };
  return { reason: error instanceof ApiError ? describeRefusal(error) : pictures.unreachable, passing: true };
}

/** A link's picture. A photo is held in memory only, so that withdrawing it takes it from the recipient too. */
export function useSentPicture({ picture, start }: SentPuzzle): ReceivedPicture {
  const cut = useSignal<Cut | undefined>(undefined);
  const progress = useSignal(picture && 0);
  const [problem, setProblem] = useState<PictureProblem>();
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    if (!picture) return undefined;
    let wanted = true;
    progress.value = 0;
    setProblem(undefined);
    cutSent(picture, start, (share) => (progress.value = share))
      .then(
        (made) => (wanted ? (cut.value = made) : release(made)),
        (error) => setProblem(problemOf(error)),
      )
      .finally(() => (progress.value = undefined));
    return () => {
      wanted = false;
      release(cut.peek());
    };
  }, [tries]);
  const made = cut.value;
  const skin = made ? { url: made.url, numbered: picture?.numbered ? ('all' as const) : made.numbered } : BLANK;
  return { cut, progress, problem, skin: picture && !problem ? skin : undefined, retry: () => setTries(tries + 1) };
}
