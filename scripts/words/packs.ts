// Turns a language's folder into the data that src/words/translation.ts lays over the English.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { baseOf, PSEUDO_LANGUAGE } from '../../src/words/languages.ts';
import type { Pack } from '../../src/words/translation.ts';
import { messageFaults } from './message-faults.ts';
import { type Finish, parseMessage, placeholdersOf } from './parse.ts';
import { pseudoWords } from './pseudo.ts';
import { type Messages, readPart, WORDS } from './sources.ts';

/** A message that is missing or faulty is left out, so that its English shows. `check.ts` is what refuses it. */
export function packTree(tag: string, english: Messages, messages: unknown, finish: Finish): unknown {
  if (typeof english === 'string') {
    if (typeof messages !== 'string') return undefined;
    if (tag !== PSEUDO_LANGUAGE && messageFaults(tag, english, messages).length > 0) return undefined;
    const pieces = parseMessage(messages, finish);
    return placeholdersOf(parseMessage(english)).length > 0 ? pieces : pieces.join('');
  }
  const own = new Map(typeof messages === 'object' ? Object.entries(messages ?? {}) : []);
  const packed = Object.entries(english).map(([key, each]) => [key, packTree(tag, each, own.get(key), finish)]);
  return Object.fromEntries(packed.filter(([, each]) => each !== undefined));
}

export function packOf(tag: string, parts: readonly string[], finish: Finish = (pieces) => pieces): Pack {
  const isPseudo = tag === PSEUDO_LANGUAGE;
  const folder = isPseudo ? 'en' : baseOf(tag);
  const reworded: Finish = (pieces) =>
    finish(pieces.map((each) => (typeof each === 'string' ? pseudoWords(each) : each)));
  const packed = parts.map((part) => {
    const messages = existsSync(join(WORDS, folder, `${part}.json`)) ? readPart(folder, part) : {};
    return [part, packTree(tag, readPart('en', part), messages, isPseudo ? reworded : finish)];
  });
  return Object.fromEntries(packed);
}
