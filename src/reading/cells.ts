// What a single word of a board can be.

const NUMBER = /^\d+$/;
const GAP_MARK = /^(-1|[^\p{L}\p{N}]{1,4}|\p{L}|xx|none|null|nil|nan?|undefined|blank|empty|gap|hole|space)$/iu;
const PACKED = /^[\da-o_.*x?-]{3,25}$/i;

export const isNumber = (word: string): boolean => NUMBER.test(word);
export const isGapMark = (word: string): boolean => GAP_MARK.test(word);
export const wordsOf = (text: string): string[] => text.match(/[^\s,;|:"'/[\](){}]+/g) ?? [];

/** Parts `413725086` or `9a7b` into one number for each character. The letters from a stand for 10 and up. */
export function unpack(word: string): string[] | undefined {
  return PACKED.test(word) && /\d|^[a-f]{4}$/i.test(word) ? [...word] : undefined;
}

/** The cells of one line of a file. */
export function cellsOf(line: string): string[] {
  const words = wordsOf(line);
  return (words.length === 1 && unpack(words[0]!)) || words;
}

export const tileCount = (text: string): number => wordsOf(text).filter((word) => /^(\d+|_+|\.)$/.test(word)).length;

/** A title is mostly words, whereas a board with a slip in it is mostly numbers. */
export function isProse(text: string): boolean {
  if (!/\p{L}/u.test(text)) return false;
  const cells = cellsOf(text);
  if (cells.some(isNumber) && cells.every((cell) => isNumber(cell) || isGapMark(cell))) return false;
  if (/^[a-f]{4}$/i.test(text)) return false;
  const words = text.match(/[^\s,;|]+/g) ?? [];
  return words.filter((word) => /^\W*\d+\W*$/.test(word)).length * 2 <= words.length;
}
