// Everyone who plays in this browser, and the way into each one's storage.
import { openSlot, readText, removeKeys, SHARED_KEY, slots, storedKeys, writeText } from '../platform/local.ts';
import { type Named, stored } from '../platform/stored.ts';
import { FACES, type Face, type Who, who } from './who.ts';

export interface Player extends Who {
  readonly slot: string;
}

const opened = new Map<string, unknown>();

/** Any player's copy of a stored value. */
export function storeIn<T>(slot: string, store: Named<T>): Named<T> {
  if (slot === openSlot) return store;
  const name = `${slot} ${store.key}`;
  if (!opened.has(name)) opened.set(name, stored(store.key, store.format, slot));
  return opened.get(name) as Named<T>;
}

/** Returns whether storage took the change. */
export function changeIn<T>(slot: string, store: Named<T>, change: (current: T) => T): boolean {
  const own = storeIn(slot, store);
  own.update(change);
  const written = JSON.stringify({ version: store.format.version, data: own.value });
  return readText(store.key, 'localStorage', slot) === written;
}

export const players = (): Player[] => slots().map((slot) => ({ ...storeIn(slot, who).value, slot }));

export const ownKeys = (slot: string): string[] => storedKeys(slot).filter((key) => !SHARED_KEY.test(key));

/** It differs between devices, and sorts by age. randomUUID would need HTTPS. */
const newId = (): string =>
  [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** Stores who is playing, with an id. */
export const changeWho = (change: Partial<Who> = {}): boolean =>
  changeIn(openSlot, who, (old) => ({ ...old, ids: old.ids.length > 0 ? old.ids : [newId()], ...change }));

/** The faces that none of these players has, or all of them once they have run out. */
export function freeFaces(others: readonly Who[] = players()): readonly Face[] {
  const free = FACES.filter((face) => !others.some((other) => other.face === face));
  return free.length > 0 ? free : FACES;
}

/** Returns the new player's slot, or nothing if storage is full. A face that is taken gives way to a free one. */
export function addPlayer({ ids = [newId()], name = '', face }: Partial<Who>, slot = newId()): string | undefined {
  const free = freeFaces();
  const added = { ids, name, face: free.find((each) => each === face) ?? free[0]! };
  // A lone player's slot is in use only for want of another, so it is claimed first.
  return changeWho() && changeIn(slot, who, () => added) ? slot : undefined;
}

/** Has this tab open on a player when it next loads, and new tabs too. */
export function chooseSlot(slot: string): void {
  for (const area of ['sessionStorage', 'localStorage'] as const) writeText('playing', slot, area, slot);
}

/** Removes the keys of the player who is open. The last one leaves a newcomer in their place. */
export function removeOpenPlayer(): void {
  const isLast = slots().length === 1;
  removeKeys((key) => !SHARED_KEY.test(key));
  if (!isLast || openSlot !== '') return;
  // The first slot would pass for in use, and open tabs would fill it again.
  changeIn(newId(), who, (blank) => blank);
}
