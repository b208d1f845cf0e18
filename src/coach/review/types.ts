import type { Board, Direction } from '../../puzzle/index.ts';

/** Legal moves from a solvable board. They need not solve it. */
export interface PlayedGame {
  readonly start: Board;
  readonly moves: readonly Direction[];
}

/** A move that led away from the goal. It costs two moves: itself, and one to win the ground back. */
export interface Mistake {
  /** How many moves came before it. */
  readonly index: number;
  readonly played: Direction;
  /** A move that begins a shortest way from the same position. There may be others; on the solved board there is none. */
  readonly better: Direction | undefined;
}

/** What is proven about a game so far. It holds no estimates. */
export interface Review {
  /** The fewest moves that solve the start, once that is proven. */
  readonly fewest: number | undefined;
  /** No solution of the start is shorter. */
  readonly atLeast: number;
  /** The shortest solution of the start that is known, which may be the player's own. */
  readonly best: readonly Direction[] | undefined;
  /** The fewest moves to the goal after 0, 1, 2, … of the moves played, or undefined where that is not proven. */
  readonly distances: readonly (number | undefined)[];
  readonly mistakes: readonly Mistake[];
  /** The indices of the moves that are not judged, because a position before or after is not proven. */
  readonly unproven: readonly number[];
}

export type ReviewProgress =
  { readonly kind: 'tables'; readonly done: number } | { readonly kind: 'review'; readonly review: Review };
