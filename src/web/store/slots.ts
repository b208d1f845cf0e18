// Each player's keys are in a slot of their own. A page opens one slot for life, so no feature needs to know of players.
import type { TextStorage } from '../platform/storage.ts';

/** The first slot is '', which keeps the names of keys and databases from before there were players. */
export const nameInSlot = (name: string, slot: string): string => name + (slot && `@${slot}`);

/** The browser's own keys stand beside the first slot's. */
export const fullKey = (key: string, slot = ''): string => `${nameInSlot('shuffle', slot)}.${key}`;

export function keysIn({ local }: TextStorage, slot: string): string[] {
  const prefix = fullKey('', slot);
  return local.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

/** A slot is in use while it has the key `who`. There is no list that two tabs could fight over. */
export function slotsIn({ local }: TextStorage): string[] {
  const used = local.keys().flatMap((key) => /^shuffle@?(\w*)\.who$/.exec(key)?.[1] ?? []);
  return used.length > 0 ? used.sort() : [''];
}

const PLAYING = fullKey('playing');

/** The slot that this tab last played in, or else the one that any tab last chose. */
export function chosenSlot(storage: TextStorage): string {
  const slots = slotsIn(storage);
  return [storage.tab.read(PLAYING), storage.local.read(PLAYING)].find((slot) => slots.includes(slot!)) ?? slots[0]!;
}

/** The tab keeps this slot across reloads, whichever one another tab chooses. */
export const pinSlot = ({ tab }: TextStorage, slot: string): void => void tab.write(PLAYING, slot);

/** Has this tab open on a slot when it next loads, and new tabs too. */
export function chooseSlot(storage: TextStorage, slot: string): void {
  pinSlot(storage, slot);
  storage.local.write(PLAYING, slot);
}
