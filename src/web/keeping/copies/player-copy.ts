// One player's copy, as one of their devices sees it: starting it, keeping in step with it, and taking it up elsewhere.
import type { CopyClient, CopyIndex } from '../../../api/copies/client.ts';
import { ApiError } from '../../../api/index.ts';
import { withId } from '../../profile/roster.ts';
import type { Archive } from '../../store/archive.ts';
import { type Copy, copiedArchives, copy } from '../../store/kept/copy.ts';
import { who } from '../../store/kept/who.ts';
import type { Stores } from '../../store/stores.ts';
import { checkStores, type Incoming } from '../incoming.ts';
import { inviteOf, newKey, newSecret, sealJson } from './sealed.ts';
import { archiveSource, STORES_KIND, storesSource } from './sources.ts';
import { idsOfKind, readPart, syncSource } from './sync.ts';

/** Another device may write a part between this one's read and its write. */
const MOST_ROUNDS = 3;

export interface CopyHost {
  connect(token: string): CopyClient;
  /** What the list of devices calls this one. */
  readonly label: string;
}

export const hasCode = (error: unknown, ...codes: ApiError['code'][]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

/** Without a key, a copy of its own. */
export const newCopy = (known: Partial<Copy> = {}): Copy => ({
  token: newSecret(),
  key: newKey(),
  salt: '',
  devices: 1,
  agreed: {},
  ...known,
});

/** Does nothing for a player who has a copy. Returns whether storage took it. */
export const startCopy = (stores: Stores): boolean =>
  stores.of(who).update(withId()) && stores.of(copy).update((old) => old ?? newCopy());

export const register = ({ connect, label }: CopyHost, own: Copy): Promise<void> =>
  connect(own.token).register({ invite: inviteOf(own), salt: own.salt, label: sealJson(own.key, label) });

/** A copy that the server does not know is new, or has lapsed or been lost there, and so is made from this device. */
async function indexOf(host: CopyHost, own: Copy): Promise<CopyIndex> {
  const client = host.connect(own.token);
  return client.index().catch(async (error) => {
    if (!hasCode(error, 'unknown-copy')) throw error;
    await register(host, own);
    return client.index();
  });
}

async function syncOnce(host: CopyHost, stores: Stores): Promise<CopyIndex> {
  const cell = stores.of(copy);
  const own = cell.fresh()!;
  const [client, index] = [host.connect(own.token), await indexOf(host, own)];
  const [salt, devices] = [index.salt, index.devices.length];
  if (salt !== own.salt || devices !== own.devices)
    cell.update((now) => (now?.token === own.token ? { ...now, salt, devices } : now));
  await syncSource(storesSource(stores, own.key), client, index, cell);
  return index;
}

/** Rejects with an `ApiError`. If another device has ended this one's copy, that is noted first. */
export async function syncCopy(host: CopyHost, stores: Stores): Promise<CopyIndex> {
  const { token } = stores.of(copy).fresh()!;
  for (let round = 1; ; round++) {
    try {
      return await syncOnce(host, stores);
    } catch (error) {
      if (hasCode(error, 'copy-changed', 'unknown-copy') && round < MOST_ROUNDS) continue;
      if (hasCode(error, 'copy-closed', 'copy-erased')) {
        const ended = hasCode(error, 'copy-erased') ? 'erased' : 'dropped';
        stores.of(copy).update((now) => (now?.token === token ? { ...now, agreed: {}, ended } : now));
      }
      throw error;
    }
  }
}

/** Follows `syncCopy`. An archive is in the copy only while the player wants it there. */
export async function syncArchives(
  host: CopyHost,
  stores: Stores,
  index: CopyIndex,
  archives: readonly Archive[],
): Promise<void> {
  const client = host.connect(stores.of(copy).fresh()!.token);
  for (const archive of archives) {
    if (stores.of(copiedArchives).fresh()[archive.key]) {
      await syncSource(archiveSource(archive, stores.slot), client, index, stores.of(copy));
    } else for (const id of idsOfKind(index, archive.key)) await client.remove(id);
  }
}

/** All the stores of a copy that this browser does not have, by a device's token or an invite. */
export async function fetchCopy(
  host: CopyHost,
  token: string,
  key: string,
): Promise<{ incoming: Incoming; salt: string }> {
  const client = host.connect(token);
  const index = await client.index();
  const parts = await Promise.all(idsOfKind(index, STORES_KIND).map((id) => readPart(client, key, id)));
  // What cannot be read now stays on the server, where each later sync looks at it again.
  const stores = parts.flatMap(({ name, content }) => {
    try {
      return name === undefined ? [] : checkStores({ [name]: content });
    } catch {
      return [];
    }
  });
  return { incoming: { stores, archives: [] }, salt: index.salt };
}
