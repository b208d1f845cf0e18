import {
  applyMoves,
  type Board,
  cellCount,
  cellDistance,
  type Direction,
  formatBoard,
  isSolvable,
  manhattanDistance,
  OPPOSITE,
  type Random,
  randomBelow,
  sameSize,
  scramble,
  seededRandom,
  solvedBoard,
  swapCells,
} from '../../puzzle/index.ts';
import { isHome } from '../method/stages.ts';
import { type Distance, distanceFor } from './distance.ts';
import type { Lesson, Round, Shape } from './lesson.ts';
import { allowedMoves, goalMet, lessonSteps, movesNearer } from './rules.ts';

/** A round with its board. */
export interface Deal {
  readonly lesson: Lesson;
  readonly round: Round;
  readonly start: Board;
  /** The fewest moves to the goal. On a whole 4×4 it is left to the solver, which the face runs meanwhile. */
  readonly par: number | undefined;
  /** How many moves the method takes. */
  readonly methodMoves: number;
}

const pick = <T>(items: readonly T[], random: Random): T => items[randomBelow(random, items.length)]!;

function shuffleAround({ size, given = [] }: Lesson, random: Random): Board {
  let board = scramble(size, random);
  for (const tile of given) board = swapCells(board, tile - 1, board.tiles.indexOf(tile));
  const last = cellCount(size) - 1;
  return isSolvable(board) ? board : swapCells(board, board.tiles.indexOf(last), board.tiles.indexOf(last - 1));
}

/** A random board, walked along a shortest way until it is near enough. */
function drawByDistance(lesson: Lesson, round: Round, distance: Distance, random: Random): Board | undefined {
  const [least, most] = round.distance;
  const wanted = least + randomBelow(random, most - least + 1);
  let board = shuffleAround(lesson, random);
  while (distance(board) > wanted) board = applyMoves(board, [pick(movesNearer(lesson, board, distance), random)]);
  return distance(board) >= least ? board : undefined;
}

/** Needs no search: the true distance lies between the Manhattan distance and the length of the walk. */
function drawByBounds(lesson: Lesson, { distance: [least, most] }: Round, random: Random): Board | undefined {
  let board = solvedBoard(lesson.size);
  let back: Direction | undefined;
  for (let walked = 0; walked < most; walked++) {
    const move = pick(
      allowedMoves(lesson, board).filter((other) => other !== back),
      random,
    );
    board = applyMoves(board, [move]);
    back = OPPOSITE[move];
  }
  return manhattanDistance(board) >= least ? board : undefined;
}

/** The chance of reaching the goal in the fewest moves by always taking a move that looks nearest, never straight back. */
function chanceAtAGlance(lesson: Lesson, board: Board, back?: Direction): number {
  const distance = distanceFor(lesson)!;
  if (distance(board) === 0) return 1;
  const looks = (seen: Board): number =>
    lesson.goal?.reduce((sum, tile) => sum + cellDistance(seen, seen.tiles.indexOf(tile), tile - 1), 0) ??
    manhattanDistance(seen);
  const options = allowedMoves(lesson, board)
    .filter((move) => move !== back)
    .map((move) => ({ move, next: applyMoves(board, [move]) }));
  const nearest = options.filter(({ next }) => options.every((other) => looks(next) <= looks(other.next)));
  return nearest
    .filter(({ next }) => distance(next) < distance(board))
    .reduce((sum, { move, next }) => sum + chanceAtAGlance(lesson, next, OPPOSITE[move]) / nearest.length, 0);
}

function hasShape(shape: Shape | undefined, lesson: Lesson, board: Board): boolean {
  if (shape === 'fork') return chanceAtAGlance(lesson, board) <= 1 / 2;
  if (shape === 'trap') return chanceAtAGlance(lesson, board) === 0;
  const { goal = [] } = lesson;
  const kinds = lessonSteps(lesson, board)
    .map((step) => step.goal.kind)
    .join();
  const parked = board.tiles[goal[1]! - 1] === goal[0];
  switch (shape) {
    case 'roll':
      return parked && kinds === 'roll';
    case 'trick':
      return kinds === 'park,follow,roll';
    case 'stuck':
      return parked && board.tiles[goal[0]! - 1] === goal[1] && kinds === 'clear,park,follow,roll';
    case 'smooth':
      return !kinds.includes('clear');
    default:
      return true;
  }
}

/** A round on a board that is known already. Throws if the board is not one for this round. */
export function dealOf(lesson: Lesson, round: Round, start: Board): Deal {
  const swap = round.mode === 'swap';
  const fits = sameSize(start, lesson.size) && (lesson.given ?? []).every((tile) => isHome(start, tile));
  if (!fits || isSolvable(start) === swap || goalMet(lesson, start)) {
    throw new RangeError(`${formatBoard(start)} is no board for the lesson "${lesson.id}".`);
  }
  if (swap) return { lesson, round, start, par: undefined, methodMoves: 0 };
  const methodMoves = lessonSteps(lesson, start).flatMap(({ moves }) => moves).length;
  return { lesson, round, start, par: distanceFor(lesson)?.(start), methodMoves };
}

const MAX_DRAWS = 20_000;

/** Draws a fresh board for a round, other than the `previous` one. What is only watched is the same every time. */
export function dealRound(lesson: Lesson, round: Round, random: Random, previous?: Board): Deal {
  if (round.mode === 'swap') return dealOf(lesson, round, swapCells(solvedBoard(lesson.size), 0, 1));
  const source = round.mode === 'watch' ? seededRandom(lesson.id) : random;
  const distance = distanceFor(lesson);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const start = distance ? drawByDistance(lesson, round, distance, source) : drawByBounds(lesson, round, source);
    if (!start || (previous && formatBoard(previous) === formatBoard(start))) continue;
    if (hasShape(round.shape, lesson, start)) return dealOf(lesson, round, start);
  }
  throw new RangeError(`No board fits a round of the lesson "${lesson.id}".`);
}
