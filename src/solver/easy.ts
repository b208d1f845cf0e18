// Tables take seconds to build, and a board near its goal is proven sooner without them.
import type { Board } from '../puzzle/index.ts';
import { proveAimed } from './aim.ts';
import { ConflictSearch } from './optimal/conflict-search.ts';
import type { Search } from './searches.ts';
import { CrossingSearch } from './slides/crossing-search.ts';
import type { Proof, Question } from './types.ts';
import { NODES_PER_TURN } from './work.ts';

/** Ruling out these lengths takes milliseconds. The first estimate of most random boards is already beyond them. */
const EASY = { moves: 20, slides: 10 };

/** The search that needs no tables. */
export const bareSearch =
  ({ metric }: Question): Search =>
  (aimed, atLeast) =>
    new (metric === 'slides' ? CrossingSearch : ConflictSearch)(aimed, atLeast);

/** The finished proof of a board that is easy. */
export function easyProof(board: Board, question: Question): Proof | undefined {
  const proof = proveAimed(board, question.goal, (aimed) => bareSearch(question)(aimed, 0));
  while (!proof.solution && proof.bound <= EASY[question.metric ?? 'moves']) proof.advance(NODES_PER_TURN);
  return proof.solution && proof;
}
