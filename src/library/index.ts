// The part of the public library that is the same on every platform.
import {
  type Board,
  type Goal,
  goalBoard,
  parseSize,
  type Random,
  type Size,
  scramble as scrambleWith,
} from '../puzzle/index.ts';
import { boardOf, goalOf } from './arguments.ts';
import type { Explanation } from './explain.ts';

export type { Review } from '../coach/index.ts';
export type { Board, Direction, Goal, Size } from '../puzzle/index.ts';
export {
  applyMoves,
  formatBoard,
  formatMoves,
  isSolvable,
  isSolved,
  PuzzleError,
  parseBoard,
  parseMoves,
} from '../puzzle/index.ts';
export type { Explanation } from './explain.ts';
export type { ReviewOptions } from './reviewer.ts';

/** Draws uniformly among the boards of a size such as `'4x4'` that can reach the goal, leaving out the goal. */
export function scramble(
  size: Size | string,
  random: Random = Math.random,
  { goal }: { readonly goal?: Goal | string | undefined } = {},
): Board {
  const checked = typeof size === 'string' ? parseSize(size) : size;
  return scrambleWith(checked, random, goalBoard(checked, goalOf(goal)));
}

/** Solves a board step by step, as the coach teaches it. The goal must have its gap in a corner. */
export async function explain(
  board: Board | string,
  { goal }: { readonly goal?: Goal | string | undefined } = {},
): Promise<Explanation> {
  const start = boardOf(board);
  return (await import('./explain.ts')).explainToGoal(start, goalOf(goal));
}
