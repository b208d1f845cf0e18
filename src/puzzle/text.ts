// Control characters, line separators, lone surrogates, and the marks that reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Makes outside text safe to show on one line. Joiners stay, because several scripts and emoji need them. */
export function printable(text: string, replacement = '\ufffd'): string {
  return text.replace(UNPRINTABLE, replacement);
}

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
