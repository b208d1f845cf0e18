import { methodSteps, phrasebook } from '../../coach/index.ts';
import { type Board, formatMoves, manhattanDistance } from '../../puzzle/index.ts';
import { exactDistance, isSmall } from '../../solver/index.ts';
import { type Answer, answerOf } from './answer.ts';

/** Solves a board as the coach teaches it. The solution is the steps' moves, joined. */
export function explain(board: Board): Answer {
  const start = performance.now();
  const steps = methodSteps(board);
  const ms = performance.now() - start;
  const moves = steps.flatMap((step) => step.moves);
  const optimal = moves.length === (isSmall(board) ? exactDistance(board) : manhattanDistance(board));
  return {
    ...answerOf(board, { moves, optimal, ms, nodes: 0 }),
    steps: steps.map((step) => ({ goal: phrasebook.goal(step.goal), moves: formatMoves(step.moves) })),
  };
}
