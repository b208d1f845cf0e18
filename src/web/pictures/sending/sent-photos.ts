// Sending an own photo, and what this browser remembers of those that it sent.

import { PHOTO_DAYS, type SentPhotos } from '../../../api/friends/index.ts';
import { describeRefusal } from '../../../api/friends/refusals.ts';
import { ApiError } from '../../../api/index.ts';
import type { SentPicture } from '../../../game/sent/puzzle.ts';
import type { Size } from '../../../puzzle/index.ts';
import text from '../../../words/compiled/send.ts';
import { scoresChanged } from '../../net/ranking.ts';
import { listSentPhotos, uploadPhoto } from '../../net/sent-photos.ts';
import { hasServer } from '../../net/server.ts';
import { sentPhotos } from '../../store/kept/pictures.ts';
import { type Loaded, useLoaded } from '../../ui/use-loaded.ts';
import type { OwnPhoto } from '../choice.ts';
import { inDarkroom } from '../cutting/darkroom.ts';
import { readPhoto } from '../photos/store.ts';
import { type Sealed, seal } from './seal.ts';

export const DAY_MS = 86_400_000;
/** Within this time, the same photo for one more person is the same upload, and so takes no more of the limit. */
const SAME_SENDING_MS = 3_600_000;

export type Uploaded = Required<Pick<SentPicture, 'id' | 'key'>>;

/** An upload whose answer never came is tried again with the same bytes, which the server stores once. */
const unanswered = new Map<string, Sealed>();

async function sealedPrint({ id }: OwnPhoto, { width, height }: Size): Promise<Sealed> {
  const { source, crop } = (await readPhoto(id))!;
  return seal(new Uint8Array(await inDarkroom((darkroom) => darkroom('print', [source, crop, { width, height }]))));
}

/** Only for a photo that the player has just agreed to send. */
export async function sendPhoto(photo: OwnPhoto, size: Size): Promise<Uploaded> {
  const print = `${photo.id} ${photo.croppedAt} ${size.width / size.height}`;
  const [earlierId, earlier] = Object.entries(sentPhotos.value).findLast(
    ([, each]) => each.print === print && Date.now() - each.sentAt < SAME_SENDING_MS,
  ) ?? [''];
  if (earlier && (await listSentPhotos()).photos.some(({ id }) => id === earlierId)) {
    return { id: earlierId, key: Uint8Array.from(earlier.key) };
  }
  const sealed = unanswered.get(print) ?? (await sealedPrint(photo, size));
  unanswered.set(print, sealed);
  const { id } = await uploadPhoto(sealed.data);
  unanswered.delete(print);
  sentPhotos.update((all) => ({
    ...Object.fromEntries(Object.entries(all).filter(([, { sentAt }]) => Date.now() - sentAt < PHOTO_DAYS * DAY_MS)),
    [id]: { key: [...sealed.key], photo: photo.id, print, sentAt: Date.now() },
  }));
  return { id, key: sealed.key };
}

/** The player's photos on the server, and why this site takes none, if it does not. */
export function useSentPhotos(): Loaded<SentPhotos | undefined> & { readonly impossible: string | false } {
  const listed = useLoaded(
    'sent',
    async () => (hasServer ? listSentPhotos() : undefined),
    `${Object.keys(sentPhotos.value)} ${scoresChanged.value}`,
  );
  return { ...listed, impossible: hasServer ? listed.data?.uploads === false && text.photo.off : text.photo.noServer };
}

export function whyNotSent(error: unknown): string {
  const code = error instanceof ApiError && error.code;
  if (code === 'photos-off') return text.photo.off;
  return code === 'unreachable' && !navigator.onLine ? text.photo.offline : describeRefusal(error);
}
