// Everyone who plays in this browser. Of a locked player it tells the name and the face, and no more.
import type { TextStorage } from '../platform/storage.ts';
import { type Settings, settings } from '../store/kept/settings.ts';
import { FACES, type Face, type Who, who } from '../store/kept/who.ts';
import { slotsIn } from '../store/slots.ts';
import { openStores } from '../store/stores.ts';

export interface Player extends Who {
  readonly slot: string;
}

export const playersIn = (storage: TextStorage): Player[] =>
  slotsIn(storage).map((slot) => ({ ...openStores(storage, slot).of(who).value, slot }));

/** It differs between devices, and sorts by age. randomUUID would need HTTPS. */
export const newId = (): string =>
  [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** For `who.update`: a change that also gives the player an id, if they have none. */
export const withId =
  (change: Partial<Who> = {}) =>
  (old: Who): Who => ({ ...old, ids: old.ids.length > 0 ? old.ids : [newId()], ...change });

/** The faces that none of these players has, or all of them once they have run out. */
export function freeFaces(others: readonly Who[]): readonly Face[] {
  const free = FACES.filter((face) => !others.some((other) => other.face === face));
  return free.length > 0 ? free : FACES;
}

/** A lone player's slot is in use only for want of another, so it must be claimed before a second is made. */
export const claimFirstSlot = (storage: TextStorage): boolean =>
  openStores(storage, slotsIn(storage)[0]!).of(who).update(withId());

/** Returns the new player's slot, or nothing if storage is full. They start with the settings in `inherited`. */
export function addPlayer(
  storage: TextStorage,
  { name, face }: Omit<Who, 'ids'>,
  inherited: Partial<Settings>,
): string | undefined {
  const stores = openStores(storage, newId());
  if (!claimFirstSlot(storage) || !stores.of(who).update(withId({ name, face }))) return undefined;
  stores.of(settings).update((defaults) => ({ ...defaults, ...inherited }));
  return stores.slot;
}
