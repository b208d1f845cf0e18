// No two members of a group have names that look the same.
import { MAX_NAME_LENGTH } from '../constants.ts';

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

const lookOf = (name: string): string =>
  name.normalize('NFKC').replace(UNSEEN, '').replace(/\s+/g, ' ').trim().toUpperCase().toLowerCase();

/** Case, spacing and invisible characters make no difference. */
export const isSameName = (one: string, other: string): boolean => lookOf(one) === lookOf(other);

/** The name if nobody has it, or else the first free one of "Ada 2", "Ada 3" and so on. */
export function freeName(name: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(lookOf));
  let free = name;
  for (let number = 2; looks.has(lookOf(free)); number++) {
    const characters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
    const stem = characters.slice(0, MAX_NAME_LENGTH - ` ${number}`.length).join('');
    free = `${stem.trimEnd()} ${number}`;
  }
  return free;
}
