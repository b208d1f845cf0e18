// Control characters, line separators, lone surrogates, and the marks that reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Makes outside text safe to show on one line. Joiners stay, because several scripts and emoji need them. */
export function printable(text: string, replacement = '\ufffd'): string {
  return text.replace(UNPRINTABLE, replacement);
}
