// Deals a board at an exact distance. Each way of doing so gives a shortest solution, which is then played backwards.
import {
  applyMoves,
  type Board,
  cellCount,
  DIRECTIONS,
  type Direction,
  formatSize,
  isSolvable,
  OPPOSITE,
  type Random,
  randomBelow,
  reach,
  type Size,
  scramble,
  swapCells,
  turnTowardsUsualGoal,
} from '../puzzle/index.ts';
import { gapHomeFor, wayToCorner } from './aim.ts';
import { drawSmall, farthestSmall, isSmall } from './small.ts';
import type { ExactSolver } from './types.ts';
import { NODES_PER_TURN, solveWithin, type Work } from './work.ts';

/** No board is that far from the goal, or none could be proven to be in the time. The message is safe to print. */
export class DistanceError extends RangeError {
  override readonly name = 'DistanceError';
  readonly reason: 'none' | 'unproven';

  constructor(reason: 'none' | 'unproven', message: string) {
    super(message);
    this.reason = reason;
  }
}

/** The most moves that any board needs, with the gap's home in a corner. 5×5 has only this upper bound. */
const FARTHEST: Readonly<Record<string, number>> = { '2x5': 55, '2x6': 80, '3x4': 53, '4x4': 80, '5x5': 205 };
/** How many dead ends a walk meets before it spends any search on a step. */
const PATIENCE = 100;
const SWAPS_TO_WORSEN = 3;

/** A length that no shortest solution is over. */
function mostMoves(goal: Board): number {
  if (isSmall(goal)) return farthestSmall(goal, gapHomeFor(goal, goal));
  const [width, height] = [goal.width, goal.height].sort((a, b) => a - b) as [number, number];
  return (FARTHEST[formatSize({ width, height })] ?? Infinity) + wayToCorner(goal).length;
}

export function requireDistance(goal: Board, distance: number): void {
  if (!Number.isInteger(distance) || distance < 0) throw new RangeError('A distance is a whole number, 0 or more.');
  const most = mostMoves(goal);
  if (distance <= most) return;
  const message = `No ${formatSize(goal)} board is ${distance} moves from the goal: none needs more than ${most}.`;
  throw new DistanceError('none', message);
}

export function unproven(size: Size, distance: number, timeLimitMs: number): DistanceError {
  const what = `No ${formatSize(size)} board could be proven to be exactly ${distance} moves from the goal`;
  return new DistanceError('unproven', `${what} within ${timeLimitMs / 1000} s. Ask for a smaller distance.`);
}

const undo = (goal: Board, solution: readonly Direction[]): Board =>
  applyMoves(
    goal,
    solution.toReversed().map((move) => OPPOSITE[move]),
  );

export function dealSmall(goal: Board, distance: number, random: Random): Board {
  const { board, direction } = turnTowardsUsualGoal(goal, goal);
  const size = { width: goal.width, height: goal.height };
  return undo(goal, drawSmall(size, board.gap, distance, random).map(direction));
}

function swapTwoTiles(board: Board, random: Random): Board {
  const cells = [...board.tiles.keys()].filter((cell) => cell !== board.gap);
  const [first] = cells.splice(randomBelow(random, cells.length), 1);
  return swapCells(board, first!, cells[randomBelow(random, cells.length)]!);
}

/** Climbs from a random board to ever harder ones until one is far enough, and takes the end of its solution. */
export function* dealByClimbing(goal: Board, distance: number, exact: ExactSolver, random: Random): Work<Board> {
  const drawn = scramble(goal, random);
  let board = isSolvable(goal) ? drawn : swapTwoTiles(drawn, random);
  let best = { board, length: 0 };
  for (;;) {
    const solution = (yield* solveWithin(exact.prove(board), Infinity))!;
    if (solution.length >= distance) return undo(goal, solution.slice(solution.length - distance));
    // Now and then a step down, to leave a peak that is too low.
    if (solution.length >= best.length - (random() < 0.1 ? 2 : 0)) best = { board, length: solution.length };
    const candidates = Array.from({ length: SWAPS_TO_WORSEN * cellCount(goal) }, () => {
      const mutant = swapTwoTiles(swapTwoTiles(best.board, random), random);
      const legal = DIRECTIONS.filter((move) => reach(mutant, move) > 0);
      const moved = random() < 0.5 ? mutant : applyMoves(mutant, [legal[randomBelow(random, legal.length)]!]);
      return { board: moved, bound: exact.prove(moved).bound };
    });
    board = candidates.reduce((a, b) => (b.bound > a.bound ? b : a)).board;
    yield;
  }
}

/** Walks away from the goal by steps that are each proven to lead further, and backs out of dead ends. */
export function* dealByWalking(goal: Board, distance: number, exact: ExactSolver, random: Random): Work<Board> {
  const path = [goal];
  for (let deadEnds = 0, furthest = 0; path.length <= distance; ) {
    // A step that the estimate alone proves keeps the later ones cheap, so searching begins only once those run out.
    const allowance = Math.min(Math.max(0, deadEnds - PATIENCE) * 10, NODES_PER_TURN);
    const next = stepAway(path, exact, random, allowance);
    if (next) path.push(next);
    else path.length = Math.max(1, path.length - 1 - randomBelow(random, 4 + 2 * Math.sqrt(++deadEnds)));
    if (path.length > furthest) [furthest, deadEnds] = [path.length, 0];
    yield;
  }
  return path.at(-1)!;
}

function stepAway(path: readonly Board[], exact: ExactSolver, random: Random, allowance: number): Board | undefined {
  const [board, distance] = [path.at(-1)!, path.length];
  const options = DIRECTIONS.filter((move) => reach(board, move) > 0)
    .map((move) => applyMoves(board, [move]))
    .filter(({ gap }) => gap !== path.at(-2)?.gap)
    .map((next) => ({ next, proof: exact.prove(next, distance - 2), luck: random() }));
  options.sort((a, b) => b.proof.bound - a.proof.bound || a.luck - b.luck);
  return options.find(({ proof }) => {
    if (proof.bound < distance) proof.advance(allowance);
    return proof.bound >= distance;
  })?.next;
}
