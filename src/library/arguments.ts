// Programs pass text or hand-made values, with or without types, so each is checked.
import {
  type Board,
  DIRECTIONS,
  type Direction,
  type Goal,
  isGoalName,
  makeBoard,
  parseBoard,
  parseMoves,
} from '../puzzle/index.ts';

export function boardOf(board: Board | string): Board {
  if (typeof board === 'string') return parseBoard(board);
  if (Array.isArray(board?.tiles)) return makeBoard(board, board.tiles);
  throw new TypeError("Give a board, or its text such as '1 2 3/4 5 6/7 0 8'.");
}

export function movesOf(moves: readonly Direction[] | string): readonly Direction[] {
  if (typeof moves === 'string') return parseMoves(moves);
  if (Array.isArray(moves) && moves.every((move) => DIRECTIONS.includes(move))) return [...moves];
  throw new TypeError("Give moves as a list of 'U', 'D', 'L' and 'R', or as text such as 'R2UL'.");
}

export const goalOf = (goal: Goal | string | undefined): Goal | undefined =>
  typeof goal === 'string' && !isGoalName(goal) ? parseBoard(goal) : goal;
