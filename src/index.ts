// The package's public library. Whatever is exported here must keep working in every later release.
import { type Board, parseSize, type Random, type Size, scramble as scrambleWith } from './puzzle/index.ts';

export type { Board, Direction, Size } from './puzzle/index.ts';
export {
  applyMoves,
  formatBoard,
  formatMoves,
  isSolvable,
  isSolved,
  PuzzleError,
  parseBoard,
  parseMoves,
} from './puzzle/index.ts';

export { type Solution, type SolveOptions, solve } from './solver/node/index.ts';

/** Draws uniformly among the solvable, unsolved boards of a size such as `'4x4'`. */
export function scramble(size: Size | string, random: Random = Math.random): Board {
  return scrambleWith(typeof size === 'string' ? parseSize(size) : size, random);
}
