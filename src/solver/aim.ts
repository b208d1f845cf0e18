// The searches know no goal but this: each tile is numbered by its home cell, from 1, and the gap's home is the cell
// whose number no tile has. A board in that form is "aimed". With the usual goal, every board already is.
import {
  applyMoves,
  type Board,
  cancelMoves,
  cellCount,
  columnOf,
  type Direction,
  type Goal,
  goalBoard,
  movesOfSlide,
  OPPOSITE,
  requireSolvableTo,
  rowOf,
  type Size,
  toUsualGoal,
  turnTowardsUsualGoal,
} from '../puzzle/index.ts';
import type { Proof } from './types.ts';

export function gapHomeOf({ tiles }: Board): number {
  return (tiles.length * (tiles.length + 1)) / 2 - tiles.reduce((sum, tile) => sum + tile) - 1;
}

/** The gap's home on the aimed boards of a goal. */
export const gapHomeFor = (size: Size, goal: Goal | undefined): number =>
  turnTowardsUsualGoal(goalBoard(size, goal), goal).board.gap;

export function aimedGoal({ width, height }: Size, gap: number): Board {
  const tiles = Array.from({ length: cellCount({ width, height }) }, (_, cell) => (cell === gap ? 0 : cell + 1));
  return { width, height, tiles, gap };
}

/** The same proof, with each move of its solution translated. */
export function translated(proof: Proof, direction: (move: Direction) => Direction): Proof {
  return {
    get nodes() {
      return proof.nodes;
    },
    get bound() {
      return proof.bound;
    },
    get solution() {
      return proof.solution?.map(direction);
    },
    advance: (nodeCount) => proof.advance(nodeCount),
  };
}

/** Proves a board to any goal, with a search that takes aimed boards. */
export function proveAimed(board: Board, goal: Goal | undefined, search: (aimed: Board) => Proof): Proof {
  const turning = turnTowardsUsualGoal(requireSolvableTo(board, goal), goal);
  return translated(search(turning.board), turning.direction);
}

/** The moves that take the gap to the nearest corner. */
export function wayToCorner(board: Board): Direction[] {
  const nearer = (place: number, side: number, towardsStart: Direction): Direction[] =>
    place * 2 < side - 1
      ? movesOfSlide({ direction: towardsStart, count: place })
      : movesOfSlide({ direction: OPPOSITE[towardsStart], count: side - 1 - place });
  return [
    ...nearer(rowOf(board, board.gap), board.height, 'D'),
    ...nearer(columnOf(board, board.gap), board.width, 'R'),
  ];
}

/**
 * For the searches that know only the usual goal. They solve `board`, which stands for the goal with its gap walked to
 * a corner, and `restore` adds the walk back.
 */
export function viaCorner(start: Board, goal: Goal | undefined) {
  const target = goalBoard(start, goal);
  const walk = wayToCorner(target);
  const walkBack = walk.toReversed().map((move) => OPPOSITE[move]);
  const { board, direction } = toUsualGoal(start, applyMoves(target, walk))!;
  return {
    board,
    restore: (moves: readonly Direction[]): Direction[] => cancelMoves([...moves.map(direction), ...walkBack]),
  };
}
