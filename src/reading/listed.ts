// A square board listed on one line among other words, such as a number before it and its length after it.
import { LEAST_LISTED, readCells } from './board.ts';
import { isNumber, wordsOf } from './cells.ts';
import { type Reading, ReadingError } from './faults.ts';

const MOST_EXTRA_NUMBERS = 6;
const NUMBER_SET_APART = /^\s*\d+(\s{3}|[.:)])/;

interface Candidate {
  /** How many numbers come before the board. */
  readonly offset: number;
  readonly reading: Reading;
}

export interface Listed {
  readonly candidates: readonly Candidate[];
  /** Whether the line settles the matter alone. Otherwise its neighbours must. */
  readonly isClear: boolean;
}

export function listedIn(line: string): Listed {
  const words = wordsOf(line.replace(/(?<=^\s*\d+)\.|=/g, ' '));
  const numbers = words.filter(isNumber).map(Number);
  const length = Math.floor(Math.sqrt(numbers.length + 1)) ** 2;
  const candidates: Candidate[] = [];
  if (length < LEAST_LISTED || numbers.length - length > MOST_EXTRA_NUMBERS) return { candidates, isClear: false };
  for (let first = 0, offset = 0; first + length <= words.length; offset += Number(isNumber(words[first++]!))) {
    const cells = words.slice(first, first + length);
    // Only a written gap will do: among other numbers, the highest could be anything.
    const reading = cells.some((cell) => !Number(cell)) ? readCells([cells]) : undefined;
    if (!reading) continue;
    const hasExtras = numbers.length > cells.filter(isNumber).length;
    candidates.push({ offset, reading: { ...reading, notes: hasExtras ? [{ code: 'extra-numbers' }] : [] } });
  }
  // Small numbers that all differ may as well be a larger board, or one that lacks a tile.
  const mayBeOneBoard =
    numbers.length > length &&
    numbers.length === words.length &&
    new Set(numbers).size === numbers.length &&
    Math.max(...numbers) <= numbers.length + 1 &&
    !NUMBER_SET_APART.test(line);
  const likely = NUMBER_SET_APART.test(line) ? candidates.filter(({ offset }) => offset > 0) : candidates;
  return { candidates: likely, isClear: likely.length === 1 && !mayBeOneBoard };
}

/** `usualOffset` is where the board begins on the neighbouring lines. */
export function chooseListed({ candidates, isClear }: Listed, usualOffset: number | undefined): Reading | undefined {
  const chosen = isClear ? candidates[0] : candidates.find(({ offset }) => offset === usualOffset);
  if (!chosen && candidates.length > 1) throw new ReadingError({ code: 'unclear-numbers' });
  return chosen?.reading;
}
