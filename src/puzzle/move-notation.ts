import { PuzzleError } from './errors.ts';
import { DIRECTIONS, type Direction, slidesOfMoves } from './moves.ts';
import { MAX_SIDE } from './size.ts';

export const MAX_MOVES_TEXT = 200_000;

const LONGEST_SLIDE = MAX_SIDE - 1;
const LETTERS = new Map(DIRECTIONS.flatMap((move) => [move, move.toLowerCase()].map((letter) => [letter, move])));
const SEPARATOR = /[\s,;]/;

const isDigit = (character: string): boolean => character >= '0' && character <= '9';

/** Reads `R2ULD` or `r r u l d` into one direction for each tile moved. */
export function parseMoves(text: string): Direction[] {
  if (text.length > MAX_MOVES_TEXT) throw new PuzzleError({ code: 'too-long', limit: MAX_MOVES_TEXT });
  const moves: Direction[] = [];
  // A loop and not a pattern, which takes several times as long over the millions of moves in a history.
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const direction = LETTERS.get(text[start]!);
    if (!direction) {
      if (SEPARATOR.test(text[start]!)) continue;
      const whole = String.fromCodePoint(text.codePointAt(start)!);
      throw new PuzzleError({ code: 'bad-move', text: whole, character: start + 1 });
    }
    while (end < text.length && isDigit(text[end]!)) end++;
    let count = end > start + 1 ? Number(text.slice(start + 1, end)) : 1;
    if (count < 1 || count > LONGEST_SLIDE)
      throw new PuzzleError({
        code: 'bad-count',
        text: text.slice(start, end),
        character: start + 1,
        limit: LONGEST_SLIDE,
      });
    while (count-- > 0) moves.push(direction);
  }
  return moves;
}

export function formatMoves(moves: readonly Direction[]): string {
  return slidesOfMoves(moves)
    .map(({ direction, count }) => (count === 1 ? direction : `${direction}${count}`))
    .join('');
}
