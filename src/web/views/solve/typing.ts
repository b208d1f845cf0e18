// Numbers typed one after another. The whole run is read again at each key, as "0" may turn out to begin "01".
import { cellCount, plainDigits } from '../../../puzzle/index.ts';
import { type Draft, write } from './draft.ts';

export interface Typed {
  readonly draft: Draft;
  /** The cell that the next key is for. */
  readonly cursor: number;
  /** The digits in that cell, if another may follow them. */
  readonly open: string;
}

const SEPARATORS = /[\s,;/]+/;

/** With no spaces, a number ends where a further digit would make it too high. */
function numbersIn(word: string, cells: number): string[] {
  const numbers = [''];
  for (const digit of word) {
    if (isWhole(numbers.at(-1)!, cells)) numbers.push('');
    numbers[numbers.length - 1] += digit;
  }
  return numbers;
}

const isWhole = (digits: string, cells: number): boolean => digits.startsWith('0') || Number(digits) * 10 >= cells;

/** Writes `text` into a draft from the cell `from` on. Undefined means that it holds a key that is no use here. */
export function typeInto(draft: Draft, from: number, text: string): Typed | undefined {
  const plain = plainDigits(text).replace(/[_.]/g, ' 0 ');
  if (/[^\d\s,;/]/.test(plain)) return undefined;
  const cells = cellCount(draft);
  const words = plain.split(SEPARATORS).filter(Boolean);
  const width = String(cells - 1).length;
  // Whoever writes a bare 1 does not write 05 for five. Nor does anybody, at first sight, where no tile has two digits.
  const mayPad = !words.some((word) => /^[1-9]$/.test(word)) && (width > 1 || SEPARATORS.test(plain));
  const isPadded = (word: string): boolean => mayPad && word.startsWith('0') && word.length <= Math.max(2, width);
  const numbers = words.flatMap((word) => (isPadded(word) ? [word] : numbersIn(word, cells)));
  const last = numbers.at(-1) ?? '';
  const open = /\d$/.test(plain) && !isWhole(last, cells) ? last : '';
  const cellOf = (index: number): number => Math.min(from + index, cells - 1);
  return {
    draft: numbers.reduce((before, digits, index) => write(before, cellOf(index), Number(digits)), draft),
    cursor: cellOf(numbers.length - (open ? 1 : 0)),
    open,
  };
}
