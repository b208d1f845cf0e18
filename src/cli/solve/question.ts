// What solve, verify, review and scramble are asked: a board, a goal and moves, with advice when they do not fit.
import {
  applyMoves,
  type Board,
  cellCount,
  type Direction,
  describeFault,
  formatBoard,
  formatMoves,
  GOAL_NAMES,
  type Goal,
  goalBoard,
  goalNameOf,
  goalsInReach,
  isAtGoal,
  isGoalName,
  isSolvableTo,
  mendingSwapTo,
  PuzzleError,
  type Size,
} from '../../puzzle/index.ts';
import { describeReading, isRefusal, oppositeMoves, readBoard } from '../../reading/index.ts';
import { CommandError, EXIT_USAGE, printNote } from '../errors.ts';
import { readGameMoves } from './game-moves.ts';

/** The options that say what a solution is, and how it is written. */
export interface Terms {
  readonly goal?: Goal | undefined;
  readonly gapMoves?: boolean | undefined;
}

const MOST_CELLS_SHOWN = 25;
const EDGE = { U: 'bottom', D: 'top', L: 'right', R: 'left' } as const;

export function boardArgument(text: string, goal?: Goal): Board {
  const { board, notes } = readBoard(text, { goal });
  for (const note of notes) printNote(describeReading(note));
  return board;
}

export function goalArgument(text: string | undefined): Goal | undefined {
  const name = text?.trim().toLowerCase();
  if (name === undefined || isGoalName(name)) return name;
  if (!/\d/.test(name)) throw new CommandError(`--goal takes ${GOAL_NAMES.join(', ')} or a board.`, EXIT_USAGE);
  try {
    return boardArgument(text!);
  } catch (error) {
    throw isRefusal(error) ? new CommandError(`--goal: ${error.message}`, EXIT_USAGE) : error;
  }
}

/** Such as `snail (1 2 3/8 0 4/7 6 5)`. */
export function describeGoal(size: Size, goal: Goal | undefined): string {
  const board = goalBoard(size, goal);
  const name = isGoalName(goal) ? goal : goalNameOf(board);
  if (!name) return formatBoard(board);
  return cellCount(size) > MOST_CELLS_SHOWN ? name : `${name} (${formatBoard(board)})`;
}

/** Turns the rules' moves into the user's, or back. */
const inTerms = (moves: readonly Direction[], { gapMoves }: Terms): readonly Direction[] =>
  gapMoves ? oppositeMoves(moves) : moves;

export const writeMoves = (moves: readonly Direction[], terms: Terms): string => formatMoves(inTerms(moves, terms));

/** Passes a board that can reach the goal through, and otherwise names the goals that it can reach. */
export function requireReachable(board: Board, goal: Goal | undefined): Board {
  if (isSolvableTo(board, goal)) return board;
  const fault = describeFault({ code: 'unsolvable', swap: mendingSwapTo(board, goal) });
  const names = goalsInReach(board);
  if (names.length === 0) throw new CommandError(fault);
  const goals = names.map((name) => describeGoal(board, name)).join(' or ');
  const flags = names.map((name) => `--goal ${name}`).join(' or ');
  throw new CommandError(`${fault} As it stands, it is solvable to the goal ${goals}: ask with ${flags}.`);
}

function endOf(board: Board, moves: readonly Direction[]): Board | PuzzleError {
  try {
    return applyMoves(board, moves);
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** Advice for moves that fail, if they do better when read the other way round. */
function otherWayRound(start: Board, moves: readonly Direction[], terms: Terms, mustSolve: boolean): string {
  const other = oppositeMoves(moves);
  const end = endOf(start, other);
  if (end instanceof Error) return '';
  const solves = isAtGoal(end, terms.goal);
  if (mustSolve && !solves) return '';
  const verdict = solves ? 'solve the board' : 'are legal';
  return terms.gapMoves
    ? `The moves ${verdict} when read as moves of the tiles: leave out --gap-moves.`
    : `The moves ${verdict} when read as moves of the gap (the tiles then go ${formatMoves(other)}): add --gap-moves.`;
}

export interface Played {
  readonly start: Board;
  /** Where the tiles went. */
  readonly moves: readonly Direction[];
}

/** Reads a board and legal moves from it. */
export function gameArguments(boardText: string, movesText: string, terms: Terms): Played {
  const start = boardArgument(boardText, terms.goal);
  const moves = readGameMoves(start, movesText, terms.gapMoves);
  const end = endOf(requireReachable(start, terms.goal), moves);
  if (!(end instanceof PuzzleError)) return { start, moves };
  const { fault } = end;
  const problem =
    terms.gapMoves && fault.code === 'illegal-move'
      ? `Move ${fault.position} (${writeMoves([fault.direction], terms)}) is illegal: the gap is at the ${EDGE[fault.direction]} edge.`
      : end.message;
  throw new CommandError(`${problem} ${otherWayRound(start, moves, terms, false)}`.trim());
}

/** Where moves that miss the goal end, with advice if there is any. */
export function shortfallOf({ start, moves }: Played, terms: Terms): { end: string; advice: string } | undefined {
  const end = applyMoves(start, moves);
  if (isAtGoal(end, terms.goal)) return undefined;
  const name = goalNameOf(end);
  const advice = name ? `That is the ${name} goal: ask with --goal ${name}.` : otherWayRound(start, moves, terms, true);
  return { end: formatBoard(end), advice };
}
