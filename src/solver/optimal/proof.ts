import type { Direction } from '../../puzzle/index.ts';

/** A search that rules out one length after another, until it finds a shortest solution. */
export interface Proof {
  readonly nodes: number;
  /** No solution is shorter. */
  readonly bound: number;
  readonly solution: Direction[] | undefined;
  /** Searches about this many nodes. It stops sooner when it finds the solution or raises the bound. */
  advance(nodeCount: number): void;
}
