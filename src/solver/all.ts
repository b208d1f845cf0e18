import { applyMoves, type Board, type Direction } from '../puzzle/index.ts';
import { lengthIn, playsOf } from './metric.ts';
import type { ExactSolver, Metric } from './types.ts';
import { solveWithin, type Tally, type Work } from './work.ts';

export const DEFAULT_MOST_SOLUTIONS = 1000;

/**
 * Lists shortest solutions, `first` first. A proof passes over paths that merge, so this asks of each position on a
 * shortest solution which of its neighbours are nearer, and remembers the answer.
 */
export class Listing implements Tally {
  nodes = 0;
  readonly solutions: Direction[][] = [];
  isComplete = false;
  private readonly exact: ExactSolver;
  private readonly metric: Metric;
  private readonly most: number;
  private readonly nearer = new Map<string, Direction[] | undefined>();

  constructor(exact: ExactSolver, metric: Metric, most: number) {
    this.exact = exact;
    this.metric = metric;
    this.most = most;
  }

  *list(board: Board, first: Direction[]): Work {
    this.isComplete = yield* this.explore(board, [], first);
  }

  /** Returns false on meeting a solution for which there is no room. */
  private *explore(board: Board, path: Direction[], known: Direction[]): Work<boolean> {
    if (known.length === 0) return this.solutions.length < this.most && this.solutions.push(path) > 0;
    const left = lengthIn(this.metric, known) - 1;
    const plays = playsOf(board, this.metric);
    const knownPlay = plays.findLast((play) => play.every((move, at) => move === known[at]))!;
    for (const play of new Set([knownPlay, ...plays])) {
      const next = applyMoves(board, play);
      const rest = play === knownPlay ? known.slice(play.length) : yield* this.solutionOf(next, left);
      if (rest && !(yield* this.explore(next, [...path, ...play], rest))) return false;
    }
    return true;
  }

  /** A solution of this length, of a board that has none shorter. */
  private *solutionOf(board: Board, length: number): Work<Direction[] | undefined> {
    const key = `${length} ${board.tiles}`;
    if (!this.nearer.has(key)) this.nearer.set(key, yield* solveWithin(this.exact.prove(board, length), length, this));
    yield;
    return this.nearer.get(key);
  }
}
