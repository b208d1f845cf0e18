// Control characters, line separators, lone surrogates, and the marks that reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Makes outside text safe to show on one line. Joiners stay, because several scripts and emoji need them. */
export function printable(text: string, replacement = '\ufffd'): string {
  return text.replace(UNPRINTABLE, replacement);
}

/** The longest real characters, such as a family emoji or an Indic conjunct, are about ten code points. */
export const LONGEST_CHARACTER = 12;

/** Characters as a reader counts them: an emoji or a letter with its accents is one. */
export const charactersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);

/** The first so many whole characters. A pile of accents is cut down, so that the text's size is bounded too. */
export const firstCharacters = (text: string, count: number): string =>
  charactersOf(text)
    .slice(0, Math.max(0, count))
    .map((character) => [...character].slice(0, LONGEST_CHARACTER).join(''))
    .join('');

const DIGIT = /\p{Nd}/u;

/** Every script's digits are ten neighbouring code points, from its zero up. */
function plainDigit(digit: string): string {
  let value = 0;
  while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0)! - value - 1))) value++;
  return String(value % 10);
}

/** Turns the digits and commas of any keyboard, such as ٣، ३ and ３, into plain ones. */
export const plainDigits = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/(?!\d)\p{Nd}/gu, plainDigit)
    .replace(/[،、]/g, ',');
