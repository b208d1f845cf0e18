import { explainToGoal } from '../../library/explain.ts';
import { type Board, manhattanDistance, toUsualGoal } from '../../puzzle/index.ts';
import { exactDistance, isSmall } from '../../solver/index.ts';
import text from '../../words/compiled/turned.ts';
import { CommandError } from '../errors.ts';
import { type Answer, answerOf } from './answer.ts';
import { type Terms, writeMoves } from './question.ts';

/** Solves a board as the coach teaches it. */
export function explainedAnswer(board: Board, terms: Terms): Answer {
  const usual = toUsualGoal(board, terms.goal)?.board;
  if (!usual) throw new CommandError(`${text.unreachable} Leave out --explain to solve it by search.`);
  const start = performance.now();
  const { moves, steps } = explainToGoal(board, terms.goal);
  const ms = performance.now() - start;
  const atLeast = isSmall(usual) ? exactDistance(usual) : manhattanDistance(usual);
  return {
    ...answerOf(board, { moves, optimal: moves.length === atLeast, atLeast, ms, nodes: 0 }, terms),
    steps: steps.map((step) => ({ goal: step.goal, moves: writeMoves(step.moves, terms) })),
  };
}
