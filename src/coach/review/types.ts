import type { Board, Direction, Goal, Size } from '../../puzzle/index.ts';
import type { Host, Solver, StopSignal } from '../../solver/index.ts';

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
  /** That whole way, `better` first. */
  readonly way: readonly Direction[];
  /** If given, all this is proven only among the ways that stay in the board's bottom right corner of this size. */
  readonly within?: Size;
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
  readonly corner?: Corner;
}

/** The moves of a large board that are judged, not on the whole board, but with all outside its last corner left alone. */
export interface Corner {
  readonly size: Size;
  /** The indices of those moves. */
  readonly judged: readonly number[];
  /** Like a review's `distances`, for the ways that stay in the corner. */
  readonly distances: readonly (number | undefined)[];
}

export type ReviewProgress =
  { readonly kind: 'tables'; readonly done: number } | { readonly kind: 'review'; readonly review: Review };

export interface ReviewOptions {
  readonly solver: Solver;
  readonly host: Pick<Host, 'now' | 'pause'>;
  readonly goal?: Goal | undefined;
  /** Set-up is not counted. The default is 30 seconds where every move can be judged, and two elsewhere. */
  readonly timeLimitMs?: number | undefined;
  /** Once it is aborted, the review rejects with its reason. */
  readonly signal?: StopSignal | undefined;
  /** Each review keeps all that the one before had proven, but a proof on the whole board replaces one in a corner. */
  readonly onProgress?: ((progress: ReviewProgress) => void) | undefined;
}
