import { firstCharacters, printable } from '../../puzzle/index.ts';
import text from '../../words/compiled/faces.ts';
import { type Who, who } from '../store/kept/who.ts';

export const MAX_NAME_LENGTH = 20;

export const cleanName = (name: string): string => firstCharacters(printable(name, ' ').trim(), MAX_NAME_LENGTH);

export const sameName = (one: string, other: string): boolean =>
  one !== '' && one.localeCompare(other, undefined, { sensitivity: 'accent' }) === 0;

/** A player without a name goes by their animal. */
export const nameOf = ({ name, face }: Omit<Who, 'ids'>): string => name || text[face];

/** A player has one name, so the first that they give anywhere becomes it. */
export function takeNameIfNone(name: string): void {
  if (who.value.name === '' && cleanName(name)) who.update((old) => ({ ...old, name: cleanName(name) }));
}
