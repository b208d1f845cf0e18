// The first release kept all children in one list, in storage under `learn` and in the files that Learn exported.
import * as z from 'zod/mini';
import { openSlot, readText, removeKeys, writeText } from '../platform/local.ts';
import { lessons, mergeProgress, PROGRESS } from './lessons.ts';
import { cleanName } from './names.ts';
import { addPlayer, changeIn, players } from './roster.ts';
import { settings } from './settings.ts';
import { FACES, type Who, who } from './who.ts';

const CHILD = z.extend(PROGRESS, {
  id: z.string(),
  name: z.string(),
  colour: z.int().check(z.gte(0), z.lte(4)),
  readAloud: z.boolean(),
});

export const CHILDREN = z.array(CHILD).check(z.minLength(1));
export type Child = z.infer<typeof CHILD>;

const FAMILY = z.object({ version: z.literal(1), data: z.object({ current: z.string(), profiles: CHILDREN }) });

export const whoOf = ({ id, name, colour }: Child): Who => ({ ids: [id], name: cleanName(name), face: FACES[colour]! });

/** The same in every tab, so that two which move a child at once make one player. */
const slotOf = ({ id }: Child): string => `0${id.replace(/[^a-z0-9]/gi, (other) => `_${other.charCodeAt(0)}_`)}`;

function placeFor(child: Child): string | undefined {
  // Another tab may have claimed the first slot a moment ago, which only a change gets to see.
  const claimed = openSlot !== '' || changeIn('', who, (first) => (first.ids.length > 0 ? first : whoOf(child)));
  const known = players().find(({ ids }) => ids.includes(child.id));
  if (claimed) return known?.slot ?? addPlayer(whoOf(child), slotOf(child));
  // Where storage is full, the child still has their name and stars for this visit.
  if (known?.slot === '') lessons.update((here) => mergeProgress(here, child));
  return undefined;
}

function adopt(child: Child): boolean {
  const slot = placeFor(child);
  if (slot === undefined) return false;
  if (child.readAloud) changeIn(slot, settings, (old) => ({ readAloud: true, ...old }));
  return changeIn(slot, lessons, (here) => mergeProgress(here, child));
}

function storedFamily(): z.infer<typeof FAMILY>['data'] | undefined {
  try {
    return FAMILY.parse(JSON.parse(readText('learn')!)).data;
  } catch {
    return undefined;
  }
}

/**
 * Makes a player of each stored child. The current one takes the first slot, and with it all else that the browser
 * holds. A child leaves the list only once they are safe in their slot, and every step can be repeated.
 */
export function adoptFamily(): void {
  const family = storedFamily();
  if (family) {
    const { current, profiles } = family;
    const waiting = profiles.toSorted((a, b) => Number(b.id === current) - Number(a.id === current));
    while (waiting.length > 0) {
      if (!adopt(waiting.shift()!)) return;
      // The list shrinks as it goes, so the move needs room for one child only.
      if (waiting.length > 0) writeText('learn', JSON.stringify({ version: 1, data: { current, profiles: waiting } }));
    }
  } else {
    const damaged = readText('learn');
    if (damaged && !writeText('learn.damaged', damaged)) return;
  }
  removeKeys((key) => key === 'learn');
}
