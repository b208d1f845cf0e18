// Each player's keys are in a slot of their own. A page opens one slot for life, so no feature needs to know of players.
// This imports nothing, because the choice of language reads it before the rest of the script has come.

/** The keys that belong to the browser and not to a player. A kept result names its player, so anyone can send it. */
export const SHARED_KEY = /^(playing|outbox|deliveries|learn|pictures\.removed|unsent|photos\.deleted)(\.damaged)?$/;

/** A tab's own storage outlives a reload, and no other tab sees it. */
export type Area = 'localStorage' | 'sessionStorage';

/** The first slot is '', which keeps the names of keys and databases from before there were players. */
export const nameInSlot = (name: string, slot: string): string => name + (slot && `@${slot}`);

export const fullKey = (key: string, slot: string): string =>
  `${nameInSlot('shuffle', SHARED_KEY.test(key) ? '' : slot)}.${key}`;

export function allKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** A slot is in use while it has the key `who`. There is no list that two tabs could fight over. */
export function slots(): string[] {
  const used = allKeys().flatMap((key) => /^shuffle@?(\w*)\.who$/.exec(key)?.[1] ?? []);
  return used.length > 0 ? used.sort() : [''];
}

export const openSlot: string = [
  readText('playing', 'sessionStorage', ''),
  readText('playing', 'localStorage', ''),
  ...slots(),
].find((slot) => slots().includes(slot!))!;

export function readText(key: string, area: Area = 'localStorage', slot = openSlot): string | undefined {
  try {
    return globalThis[area].getItem(fullKey(key, slot)) ?? undefined;
  } catch {
    return undefined;
  }
}
