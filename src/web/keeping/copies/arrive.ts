// How a copy comes to a browser that does not have it: from a cookie after storage was erased, or from a link.
import type { Remembered } from '../../../api/copies/client.ts';
import { browserStorage } from '../../platform/storage.ts';
import { type Copy, copy } from '../../store/kept/copy.ts';
import type { Stores } from '../../store/stores.ts';
import { type Incoming, mergeInto } from '../incoming.ts';
import { ownerOf, storesFor } from '../owner.ts';
import { copyHost, leaveCopy } from './host.ts';
import { fetchCopy, newCopy } from './player-copy.ts';

/** Resolves to whether storage took it all. A player has one copy, so any that they had gives way. */
export async function takeUpCopy(stores: Stores, incoming: Incoming, next: Copy): Promise<boolean> {
  if (!(await mergeInto(stores, incoming))) return false;
  const old = stores.of(copy).fresh();
  if (old && old.token !== next.token) void leaveCopy(stores, old.key !== next.key && old.devices === 1);
  return stores.of(copy).update(() => next);
}

/** Resolves to the slots that the players have come back to. */
export async function recover(lost: Remembered['devices']): Promise<string[]> {
  const slots = [];
  for (const { token, key } of lost) {
    const { incoming, salt } = await fetchCopy(copyHost, token, key);
    if (incoming.stores.length === 0) continue;
    // The same in every tab, so that two which recover a player at once make one.
    const stores = storesFor(
      browserStorage,
      await ownerOf(browserStorage, incoming),
      `1${token.replace(/\W/g, '').slice(0, 8)}`,
    );
    if (await takeUpCopy(stores, incoming, newCopy({ token, key, salt }))) slots.push(stores.slot);
  }
  return slots;
}
