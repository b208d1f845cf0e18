// Which of this browser's players some incoming data belongs to. Only an id says that two players are one.
import { memoryStorage, type TextStorage } from '../platform/storage.ts';
import { claimFirstSlot, newId, playersIn } from '../profile/roster.ts';
import { who } from '../store/kept/who.ts';
import { hasWork } from '../store/registry.ts';
import { openStores, type Stores } from '../store/stores.ts';
import { speedArchive } from '../views/speed/history/speed-archive.ts';
import type { Incoming } from './incoming.ts';

/** The incoming stores by themselves, to look at before they are merged. */
export function previewOf(incoming: Incoming): Stores {
  const stores = openStores(memoryStorage(), '');
  for (const [store, saved] of incoming.stores) stores.of(store).merge(saved);
  return stores;
}

/** The slot of a browser's only player, if they have neither a name nor anything to lose. */
async function unusedSlot(storage: TextStorage): Promise<string | undefined> {
  const players = playersIn(storage);
  const { slot, name } = players[0]!;
  if (players.length > 1 || name !== '' || hasWork(openStores(storage, slot))) return undefined;
  const solves = await speedArchive.index(slot).catch(() => ({}));
  return Object.keys(solves).length === 0 ? slot : undefined;
}

/** Nothing if it is not known here, and the player must say whose it is. */
export async function ownerOf(storage: TextStorage, incoming: Incoming): Promise<string | undefined> {
  const { ids } = previewOf(incoming).of(who).value;
  return playersIn(storage).find((here) => here.ids.some((id) => ids.includes(id)))?.slot ?? unusedSlot(storage);
}

/** The stores of a slot, or without one those of a new player. */
export function storesFor(storage: TextStorage, slot: string | undefined, newSlot = newId()): Stores {
  if (slot === undefined) claimFirstSlot(storage);
  return openStores(storage, slot ?? newSlot);
}
