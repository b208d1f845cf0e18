import { freeName, isSameName } from '../../../api/friends/index.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../profile/names.ts';
import type { Child } from './read-list.ts';

export interface Entry {
  /** No other entry and nobody in the class has it. */
  readonly name: string;
  /** The name under which this child seems to be in the class already. */
  readonly known: string | undefined;
}

const withInitial = ({ first, initial }: Child): string =>
  `${[...first].slice(0, MAX_NAME_LENGTH - 1 - initial.length).join('')} ${initial}`.trim();

const unnumbered = (name: string): string => name.replace(/ \d+$/, '');

/** First names alone, with an initial where two are alike, and a number where that is not enough. */
export function nameChildren(children: readonly Child[], inClass: readonly string[]): Entry[] {
  const unclaimed = [...inClass];
  function claim(wanted: string): string | undefined {
    const index = unclaimed.findIndex((name) => isSameName(unnumbered(name), cleanName(wanted)));
    return index < 0 ? undefined : unclaimed.splice(index, 1)[0];
  }
  // "Sam B" is a surer match than "Sam", so all of those are found first.
  const known = children
    .map((child) => claim(withInitial(child)))
    .map((name, at) => name ?? claim(children[at]!.first));

  const taken = [...inClass];
  const entries: Entry[] = [];
  // Those who are surely new get the plainest names.
  for (const index of [...children.keys()].sort((a, b) => Number(Boolean(known[a])) - Number(Boolean(known[b])))) {
    const child = children[index]!;
    const hasNamesake =
      children.some((other) => other !== child && isSameName(other.first, child.first)) ||
      inClass.some((name) => isSameName(name.replace(/ \S$/u, ''), child.first));
    const name = freeName(cleanName(hasNamesake ? withInitial(child) : child.first), taken);
    taken.push(name);
    entries[index] = { name, known: known[index] };
  }
  return entries;
}
