// The first release kept all children in one list, in storage under `learn` and in the files that Learn exported.
import * as z from 'zod/mini';
import type { TextStorage } from '../../platform/storage.ts';
import { cleanName } from '../../profile/names.ts';
import { playersIn } from '../../profile/roster.ts';
import { readSaved, type Saved } from '../../store/declaration.ts';
import { lessonGames } from '../../store/kept/journey-games.ts';
import { lessons } from '../../store/kept/lessons.ts';
import { settings } from '../../store/kept/settings.ts';
import { FACES, type Who, who } from '../../store/kept/who.ts';
import { fullKey } from '../../store/slots.ts';
import { openStores } from '../../store/stores.ts';
import { placesIn } from './lesson-places.ts';

const KEY = fullKey('learn');

/** The rest of a child is version 1 of the store `lessons`, which checks it. */
const CHILD = z.looseObject({
  id: z.string(),
  name: z.string(),
  colour: z.int().check(z.gte(0), z.lte(4)),
  readAloud: z.boolean(),
});

export const CHILDREN = z.array(CHILD).check(z.minLength(1));
type Child = z.infer<typeof CHILD>;

const FAMILY = z.object({ version: z.literal(1), data: z.object({ current: z.string(), profiles: CHILDREN }) });

/** A child as the keys of a player. */
export function savedOfChild({ id, name, colour, readAloud, ...progress }: Child): {
  who: Saved<Who>;
  lessons: Saved;
  settings?: Saved;
} {
  return {
    who: { version: 1, data: { ids: [id], name: cleanName(name), face: FACES[colour]! } },
    lessons: { version: 1, data: progress },
    ...(readAloud && { settings: { version: 1, data: { readAloud } } }),
  };
}

/** The same in every tab, so that two which move a child at once make one player. */
function slotFor(storage: TextStorage, { id }: Child): string {
  const players = playersIn(storage);
  const known = players.find(({ slot, ids }) => ids.includes(id) || (slot === '' && ids.length === 0));
  return known?.slot ?? `0${id.replace(/[^a-z0-9]/gi, (other) => `_${other.charCodeAt(0)}_`)}`;
}

function adopt(storage: TextStorage, child: Child): boolean {
  const stores = openStores(storage, slotFor(storage, child));
  const saved = savedOfChild(child);
  // All are tried, so that where storage is full the first child still has their name and stars for this visit.
  return [
    stores.of(who).merge(saved.who),
    !child.readAloud || stores.of(settings).merge({ data: { ...settings.initial, readAloud: true } }),
    stores.of(lessonGames).merge({ data: placesIn(saved.lessons.data) }),
    stores.of(lessons).merge(readSaved(lessons, saved.lessons)),
  ].every(Boolean);
}

/**
 * Makes a player of each stored child. The current one takes the first slot, and with it all else that the browser
 * holds. A child leaves the list only once they are safe in their slot, and every step can be repeated.
 */
export function adoptFamily(storage: TextStorage): void {
  const text = storage.local.read(KEY);
  if (text === undefined) return;
  try {
    const { current, profiles } = FAMILY.parse(JSON.parse(text)).data;
    const waiting = profiles.toSorted((a, b) => Number(b.id === current) - Number(a.id === current));
    while (waiting.length > 0) {
      if (!adopt(storage, waiting.shift()!)) return;
      // The list shrinks as it goes, so the move needs room for one child only.
      if (waiting.length > 0)
        storage.local.write(KEY, JSON.stringify({ version: 1, data: { current, profiles: waiting } }));
    }
  } catch {
    if (!storage.local.write(`${KEY}.damaged`, text)) return;
  }
  storage.local.remove(KEY);
}
