import { PuzzleError } from './errors.ts';
import { type Direction, movesOfSlide, slidesOfMoves } from './moves.ts';
import { MAX_SIDE } from './size.ts';

export const MAX_MOVES_TEXT = 200_000;

const LONGEST_SLIDE = MAX_SIDE - 1;
// A move with its count, or any other character that is no separator.
const TOKEN = /([UDLR])(\d*)|[^\s,;]/giu;

/** Reads `R2ULD` or `r r u l d` into one direction for each tile moved. */
export function parseMoves(text: string): Direction[] {
  if (text.length > MAX_MOVES_TEXT) throw new PuzzleError({ code: 'too-long', limit: MAX_MOVES_TEXT });
  const moves: Direction[] = [];
  for (const { 0: token, 1: letter, 2: digits, index } of text.matchAll(TOKEN)) {
    const place = { text: token, character: index + 1 };
    if (!letter) throw new PuzzleError({ code: 'bad-move', ...place });
    const count = digits ? Number(digits) : 1;
    if (count < 1 || count > LONGEST_SLIDE)
      throw new PuzzleError({ code: 'bad-count', ...place, limit: LONGEST_SLIDE });
    moves.push(...movesOfSlide({ direction: letter.toUpperCase() as Direction, count }));
  }
  return moves;
}

export function formatMoves(moves: readonly Direction[]): string {
  return slidesOfMoves(moves)
    .map(({ direction, count }) => (count === 1 ? direction : `${direction}${count}`))
    .join('');
}
