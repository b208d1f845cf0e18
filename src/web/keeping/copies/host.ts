// Copies on this browser's network.
import { copyOn, leavingItem } from '../../../api/copies/client.ts';
import { openLine } from '../../../api/line.ts';
import { fetchWithin, host, outbox } from '../../net/server.ts';
import { copy } from '../../store/kept/copy.ts';
import type { Stores } from '../../store/stores.ts';
import type { CopyHost } from './player-copy.ts';

/** A part may be a photo, on a slow network. */
const PATIENCE_MS = 60_000;

export const copyHost: CopyHost = {
  connect: (token) => copyOn(openLine({ ...host, token, fetch: fetchWithin(PATIENCE_MS) })),
  get label(): string {
    const { userAgent, maxTouchPoints } = navigator;
    const name = ['iPhone', 'iPad', 'Android', 'CrOS', 'Windows', 'Mac', 'Linux'].find((each) =>
      userAgent.includes(each),
    );
    // An iPad says that it is a Mac.
    return name === 'Mac' && maxTouchPoints > 1 ? 'iPad' : name === 'CrOS' ? 'Chromebook' : (name ?? '');
  },
};

/** Takes this device off a player's copy, or erases the copy, as soon as the server can be reached. */
export function leaveCopy(stores: Stores, erase: boolean): Promise<unknown> {
  const own = stores.of(copy).fresh();
  return own ? outbox.post(leavingItem(own.token, erase)) : Promise.resolve();
}
