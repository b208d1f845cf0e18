// Reads src/words/TAG/PART.json.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const WORDS = fileURLToPath(new URL('../../src/words', import.meta.url));
/** The one file in a language's folder that holds lists of its own, and not translations. */
export const NAMES = 'generated-names';

export type Messages = string | Messages[] | { [key: string]: Messages };

export const translatedTags = (root = WORDS): string[] =>
  readdirSync(root).filter((name) => name !== 'en' && /^[a-z]{2}$/.test(name));

export const filesOf = (tag: string, root = WORDS): string[] =>
  readdirSync(join(root, tag))
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'));

export const partsOf = (tag: string, root = WORDS): string[] => filesOf(tag, root).filter((part) => part !== NAMES);

export function readPart(tag: string, part: string, root = WORDS): Messages {
  const text = readFileSync(join(root, tag, `${part}.json`), 'utf8');
  try {
    return JSON.parse(text) as Messages;
  } catch (error) {
    throw new Error(`${tag}/${part}: is not JSON: ${(error as Error).message}`);
  }
}
