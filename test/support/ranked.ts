import { methodSteps } from '../../src/coach/index.ts';
import { formatMoves, OPPOSITE, parseBoard } from '../../src/puzzle/index.ts';

/** A log that solves the board in `ms`, at an even pace. `length` pads it to that many moves, or to one more. */
export function solvingLog(board, { ms = 900, length = 0 } = {}) {
  const moves = methodSteps(parseBoard(board)).flatMap((step) => step.moves);
  const first = moves[0];
  while (moves.length < length) moves.unshift(first, OPPOSITE[first]);
  return { moves: formatMoves(moves), times: moves.map((_, index) => Math.round((ms * (index + 1)) / moves.length)) };
}
