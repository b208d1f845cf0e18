import { applyMoves, type Board, type Direction, formatBoard, OPPOSITE } from '../../puzzle/index.ts';
import { type Hint, hintFor, shortestHint } from '../hint.ts';
import type { Deal } from './deal.ts';
import { distanceFor } from './distance.ts';
import { allowedMoves, goalMet, lessonStages, movesNearer } from './rules.ts';

/** A round in play. Undo is free: a move taken back is not counted. */
export interface Attempt extends Deal {
  readonly board: Board;
  readonly moves: readonly Direction[];
  readonly helped: boolean;
}

export const beginAttempt = (deal: Deal): Attempt => ({ ...deal, board: deal.start, moves: [], helped: false });

/** A 2×2 has 24 arrangements, and sliding reaches half of them. */
export const RING_POSITIONS = 12;

/** The different boards that the attempt has passed through, in order. */
export function positionsSeen({ start, moves }: Attempt): Board[] {
  let board = start;
  const boards = [start, ...moves.map((move) => (board = applyMoves(board, [move])))];
  return [...new Map(boards.map((seen) => [formatBoard(seen), seen])).values()];
}

export function isDone(attempt: Attempt): boolean {
  if (attempt.round.mode === 'swap') return positionsSeen(attempt).length === RING_POSITIONS;
  return goalMet(attempt.lesson, attempt.board);
}

export const outOfMoves = (attempt: Attempt): boolean =>
  attempt.round.mode === 'exact' && attempt.moves.length === attempt.par && !isDone(attempt);

/** Makes a move, or returns the same attempt if the lesson does not allow it. */
export function playMove(attempt: Attempt, move: Direction): Attempt {
  const { lesson, board, moves } = attempt;
  if (isDone(attempt) || outOfMoves(attempt) || !allowedMoves(lesson, board).includes(move)) return attempt;
  return { ...attempt, board: applyMoves(board, [move]), moves: [...moves, move] };
}

export function undoMove(attempt: Attempt): Attempt {
  const last = attempt.moves.at(-1);
  if (!last) return attempt;
  return { ...attempt, board: applyMoves(attempt.board, [OPPOSITE[last]]), moves: attempt.moves.slice(0, -1) };
}

export const rewind = (attempt: Attempt): Attempt => ({ ...attempt, board: attempt.start, moves: [] });

/** Whether the goal can still be reached in par, in any lesson short of a whole 4×4. */
export const isOnTrack = ({ lesson, board, moves, par }: Attempt): boolean =>
  moves.length + distanceFor(lesson)!(board) === par;

/** A shortest way from here to the goal, in any lesson short of a whole 4×4. */
function shortestWay({ lesson, board: start }: Attempt): Direction[] {
  const distance = distanceFor(lesson)!;
  const way: Direction[] = [];
  for (let board = start; distance(board) > 0; board = applyMoves(board, way.slice(-1))) {
    way.push(movesNearer(lesson, board, distance)[0]!);
  }
  return way;
}

/** Looking ahead is about the shortest way; everything else teaches the method. */
export function attemptHint(attempt: Attempt): Hint | undefined {
  const { lesson, round, board } = attempt;
  if (round.mode === 'exact' || round.mode === 'plan') return shortestHint(board, shortestWay(attempt), true);
  return hintFor(board, lessonStages(lesson));
}

export type Stars = 1 | 2 | 3;

/** Whether the round shows what the child can do unaided. */
export const isScored = ({ round }: Deal): boolean => ['alone', 'exact', 'plan'].includes(round.mode);

/**
 * The most moves that earn three stars. Par is out of any person's reach on a whole 4×4, so where the method is being
 * practised, the mark is the method's own count and a quarter more.
 */
export function threeStarMoves({ round, par, methodMoves }: Deal): number {
  return round.mode === 'alone' ? Math.floor(methodMoves * 1.25) : (par ?? 0);
}

export function starsOf(attempt: Attempt): Stars {
  if (!isScored(attempt)) return 3;
  const mark = threeStarMoves(attempt);
  if (attempt.moves.length <= mark && !attempt.helped) return 3;
  return attempt.moves.length <= 2 * mark + 4 ? 2 : 1;
}

/** A lesson's stars: the rounded mean of its scored rounds, so that one slip does not spoil it. */
export function lessonStars(attempts: readonly Attempt[]): Stars {
  const stars = attempts.filter(isScored).map(starsOf);
  return stars.length === 0
    ? 3
    : (Math.round(stars.reduce<number>((sum, one) => sum + one, 0) / stars.length) as Stars);
}
