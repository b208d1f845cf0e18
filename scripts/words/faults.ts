import { messageFaults } from './message-faults.ts';
import { filesOf, type Messages, NAMES, readPart, WORDS } from './sources.ts';

const kindOf = (value: unknown): string =>
  Array.isArray(value) ? 'a list' : typeof value === 'object' && value ? 'a group' : `a ${typeof value}`;

function treeFaults(tag: string, english: Messages, messages: Messages | undefined, path: string): string[] {
  if (messages === undefined) return [`${path}: is missing`];
  if (kindOf(english) !== kindOf(messages)) return [`${path}: must be ${kindOf(english)}`];
  if (typeof english === 'string') {
    return messageFaults(tag, english, messages as string).map((fault) => `${path}: ${fault}`);
  }
  const own = new Map(Object.entries(messages));
  const extra = [...own.keys()].filter((key) => !Object.hasOwn(english, key));
  return [
    ...Object.entries(english).flatMap(([key, each]) => treeFaults(tag, each, own.get(key), `${path}.${key}`)),
    ...extra.map((key) => `${path}.${key}: is not in the English`),
  ];
}

function nameFaults(names: Messages, path: string): string[] {
  const { name, adjectives, animals } = names as Record<string, Messages | undefined>;
  const slots = typeof name === 'string' ? name.match(/\{[^}]*\}/g)?.sort() : [];
  const faults = Object.entries({ adjectives, animals })
    .filter(
      ([, list]) => !Array.isArray(list) || !list.length || list.some((word) => typeof word !== 'string' || !word),
    )
    .map(([key]) => `${path}.${key}: must be a list of words`);
  if (slots?.join('') === '{adjective}{animal}{number}') return faults;
  return [`${path}.name: must hold {adjective}, {animal} and {number}, once each`, ...faults];
}

/** Everything that is wrong with a language's folder, a line for each fault. English is held against itself. */
export function languageFaults(tag: string, root = WORDS): string[] {
  const [wanted, found] = [filesOf('en', root), filesOf(tag, root)];
  return [...new Set([...wanted, ...found])].flatMap((part) => {
    const path = `${tag}/${part}`;
    if (!found.includes(part)) return [`${path}: the whole part is missing`];
    if (!wanted.includes(part)) return [`${path}: English has no such part`];
    try {
      const messages = readPart(tag, part, root);
      return part === NAMES ? nameFaults(messages, path) : treeFaults(tag, readPart('en', part, root), messages, path);
    } catch (error) {
      return [(error as Error).message];
    }
  });
}
