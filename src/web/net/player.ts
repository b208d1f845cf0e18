// Who this device plays as, and its line to the server.
import { signal } from '@preact/signals';
import { ApiError, type Client, type Credentials, createClient, type FailureCode } from '../../api/index.ts';
import { intact, isRecord, stored } from '../platform/stored.ts';

export const PATIENCE_MS = 10_000;

export const player = stored<Credentials | null>('player', {
  version: 1,
  initial: null,
  read(data) {
    intact(data === null || (isRecord(data) && typeof data.token === 'string'));
    return data as Credentials | null;
  },
});

/** Rises whenever this page changes the scores, so that whatever shows them loads again. */
export const scoresChanged = signal(0);

export function becomePlayer(next: Credentials | null): void {
  player.update(() => next);
  scoresChanged.value++;
}

export const codeOf = (error: unknown): FailureCode => (error instanceof ApiError ? error.code : 'internal');

/** The API stands beside the page, so that both work under a sub-path. */
export function connect(token?: string, signal = AbortSignal.timeout(PATIENCE_MS)): Client {
  return createClient({ server: '.', token, fetch: (url, init) => fetch(url, { ...init, signal }) });
}

/** Runs a request with the token that `getToken` gives. If the server no longer knows it, this device starts afresh. */
async function withToken<T>(
  getToken: () => Promise<string | undefined>,
  request: Request<T>,
  signal?: AbortSignal,
): Promise<T> {
  const token = await getToken();
  try {
    return await request(connect(token, signal));
  } catch (error) {
    if (codeOf(error) !== 'unauthorized') throw error;
    player.update((current) => (current?.token === token ? null : current));
    return request(connect(await getToken(), signal));
  }
}

export type Request<T> = (client: Client) => Promise<T>;

/** As this device's player if it has one. Looking at scores creates nobody. */
export const asVisitor = <T>(request: Request<T>): Promise<T> => withToken(async () => player.value?.token, request);

async function ownToken(): Promise<string> {
  if (!player.value) {
    const created = await connect().createPlayer();
    // Another tab may have been quicker.
    player.update((current) => current ?? created);
  }
  return player.value!.token;
}

/** As this device's player, created unlisted if need be. */
export const asPlayer = <T>(request: Request<T>, signal?: AbortSignal): Promise<T> =>
  withToken(ownToken, request, signal);
