// Encrypted photos on the server. It is given their bytes, and never a key.

import { type PhotoClient, photosOn, type SentPhoto, type SentPhotos } from '../../api/friends/index.ts';
import { openLine } from '../../api/line.ts';
import { account } from './account.ts';
import { identity, ranked } from './ranking.ts';
import { fetchWithin, host, outbox } from './server.ts';

/** A photo takes far longer than any other request on a slow network. */
const TRANSFER_MS = 90_000;

const own = (): PhotoClient => photosOn(ranked.line(identity.value?.token));
const patient = (token?: string): PhotoClient =>
  photosOn(openLine({ ...host, token, fetch: fetchWithin(TRANSFER_MS) }));

export const listSentPhotos = (): Promise<SentPhotos> => account.asVisitor(() => own().list());

export const uploadPhoto = (data: string): Promise<SentPhoto> =>
  account.asPlayer(() => patient(identity.value?.token).upload(data));

export const fetchPhoto = async (id: string): Promise<string> => (await patient().fetch(id)).data;

export const WITHDRAWAL = 'withdraw-photo';

/** Settles after the first try. */
export const withdrawPhoto = (id: string, token: string | undefined): Promise<unknown> =>
  outbox.post({ kind: WITHDRAWAL, id, token, request: { method: 'DELETE', path: `/photos/${id}` } });
