// What a single word of a board can be.
const GAP_MARK = /^(-1|[^\p{L}\p{N}]{1,4}|\p{L}|xx|none|null|nil|nan?|undefined|blank|empty|gap|hole|space)$/iu;
const PACKED = /^[\da-o_.*x?#-]{3,25}$/i;

/** A shorter list makes a board by chance: `1 2 3 0` is more likely a row. */
export const LEAST_LISTED = 9;

export const isNumber = (word: string): boolean => /^\d+$/.test(word);
export const isGapMark = (word: string): boolean => GAP_MARK.test(word);
export const wordsOf = (text: string): string[] => text.match(/[^\s,;|:"'/[\](){}]+/g) ?? [];
export const numbersOf = (text: string): string[] => wordsOf(text).filter(isNumber);

/** Parts `413725086` or `9a7b` into its characters. The letters from a stand for 10 and up. */
export const unpack = (word: string): string[] | undefined =>
  PACKED.test(word) && /\d|^[a-f]{4}$/i.test(word) ? [...word] : undefined;

export const isCell = (word: string): boolean => isNumber(word) || isGapMark(word) || unpack(word) !== undefined;

export function cellsOf(text: string): string[] {
  const words = wordsOf(text);
  return (words.length === 1 && unpack(words[0]!)) || words;
}

/** Two boards share most of their cells, whereas two rows of one board share none. */
export function shareMost(first: readonly string[], second: readonly string[]): boolean {
  const known = new Set(first);
  return new Set(second.filter((cell) => known.has(cell))).size * 2 > Math.max(first.length, second.length);
}

export const hasRows = (text: string): boolean => /[^\s,]\s*[/\])}].*[^\s,;[\](){}]|[x×]\s*\d+\s*:/i.test(text);
