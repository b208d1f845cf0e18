import { randomInt } from 'node:crypto';
import compiled from '../../words/compiled/generated-names.ts';
import { type Language, languageFor } from '../../words/languages.ts';

/** Words may be added to a language's lists but not removed: a client may hold a suggestion from before an upgrade. */
interface NameLists {
  /** The order of the words, such as `{animal} {adjective} {number}`. */
  readonly name: string;
  readonly adjectives: readonly string[];
  readonly animals: readonly string[];
}

export const NAME_LISTS: Readonly<Partial<Record<Language, NameLists>>> & { readonly en: NameLists } = compiled;

// Less the numbers with a rude or hateful second meaning.
const NUMBERS = Array.from({ length: 90 }, (_, index) => String(index + 10)).filter(
  (number) => !['14', '18', '69', '88'].includes(number),
);

// These are taunts in Brazil, China and Mexico. Names that were dealt with them stay valid.
const DEALT_NUMBERS = NUMBERS.filter((number) => !['24', '38', '41'].includes(number));

const pick = (words: readonly string[]): string => words[randomInt(words.length)]!;

export const composeName = (lists: NameLists, adjective: string, animal: string, number: string): string =>
  lists.name.replace('{adjective}', adjective).replace('{animal}', animal).replace('{number}', number).normalize('NFC');

/** A name in the language of a tag such as `de-AT`, or else in English. */
export function generateName(language = 'en'): string {
  const lists = NAME_LISTS[languageFor(language) ?? 'en'] ?? NAME_LISTS.en;
  return composeName(lists, pick(lists.adjectives), pick(lists.animals), pick(DEALT_NUMBERS));
}

/** Whether `generateName` could have made it, in any language. */
export function isGeneratedName(name: string): boolean {
  const inName = (words: readonly string[]): string[] => words.filter((word) => name.includes(word.normalize('NFC')));
  const [number] = inName(NUMBERS);
  if (!number) return false;
  return Object.values(NAME_LISTS).some((lists) =>
    inName(lists.adjectives).some((adjective) =>
      inName(lists.animals).some((animal) => composeName(lists, adjective, animal, number) === name),
    ),
  );
}
