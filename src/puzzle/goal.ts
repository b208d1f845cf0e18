import { type Board, makeBoard, solvedBoard } from './board.ts';
import { PuzzleError } from './errors.ts';
import { type Direction, OPPOSITE } from './moves.ts';
import { isSolvable, mendingSwap } from './parity.ts';
import { cellCount, checkSize, columnOf, formatSize, rowOf, type Size, sameSize } from './size.ts';

export const GOAL_NAMES = ['gap-last', 'gap-first', 'snail'] as const;
export type GoalName = (typeof GOAL_NAMES)[number];
/** Where the tiles must end. The usual goal is `gap-last`. */
export type Goal = GoalName | Board;

export const isGoalName = (text: unknown): text is GoalName => GOAL_NAMES.includes(text as GoalName);

/** The cells, clockwise from the top left and inwards. */
function spiral({ width, height }: Size): number[] {
  const cells: number[] = [];
  const steps = [1, width, -1, -width];
  for (let turn = 0, cell = -1; cells.length < width * height; turn++) {
    const length = (turn % 2 === 0 ? width : height) - Math.ceil(turn / 2);
    for (let step = 0; step < length; step++) {
      cell += steps[turn % 4]!;
      cells.push(cell);
    }
  }
  return cells;
}

/** The goal as a board. One that is given as a board is checked, and must be of this size. */
export function goalBoard(size: Size, goal: Goal = 'gap-last'): Board {
  if (!isGoalName(goal)) {
    if (!Array.isArray(goal?.tiles)) throw new TypeError(`A goal is a board, or one of ${GOAL_NAMES.join(', ')}.`);
    if (sameSize(size, goal)) return makeBoard(goal, goal.tiles);
    throw new PuzzleError({ code: 'goal-size', goal: formatSize(goal), board: formatSize(size) });
  }
  const usual = solvedBoard(checkSize(size));
  if (goal === 'gap-last') return usual;
  if (goal === 'gap-first') return makeBoard(size, [...usual.tiles.keys()]);
  const tiles = [...usual.tiles];
  spiral(size).forEach((cell, place) => {
    tiles[cell] = usual.tiles[place]!;
  });
  return makeBoard(size, tiles);
}

export function isAtGoal(board: Board, goal?: Goal): boolean {
  return goalBoard(board, goal).tiles.every((tile, cell) => board.tiles[cell] === tile);
}

/** The name of the goal that this board is, if it has one. */
export const goalNameOf = (board: Board): GoalName | undefined => GOAL_NAMES.find((name) => isAtGoal(board, name));

/** The boards of a size fall into two halves, and sliding reaches the whole of a half. */
export const isSolvableTo = (board: Board, goal?: Goal): boolean =>
  isSolvable(board) === isSolvable(goalBoard(board, goal));

/** The named goals that a board can reach, to offer when it cannot reach the one asked for. */
export const goalsInReach = (board: Board): GoalName[] => GOAL_NAMES.filter((name) => isSolvableTo(board, name));

/** Each tile's cell in the goal, by the tile's number. */
function homesIn({ tiles }: Board): number[] {
  const homes = [...tiles];
  tiles.forEach((tile, cell) => {
    homes[tile] = cell;
  });
  return homes;
}

/** Swapping any two tiles mends an unsolvable board. This is the pair that brings it nearest to the goal. */
export function mendingSwapTo(board: Board, goal?: Goal): [number, number] {
  const homes = homesIn(goalBoard(board, goal));
  return mendingSwap(board, (tile) => homes[tile]!);
}

/** Passes a board that can reach the goal through, and explains any other. */
export function requireSolvableTo(board: Board, goal?: Goal): Board {
  if (!isSolvableTo(board, goal)) throw new PuzzleError({ code: 'unsolvable', swap: mendingSwapTo(board, goal) });
  return board;
}

/** A board and its goal, flipped and renamed alike. */
export interface Turning {
  readonly board: Board;
  /** Translates a move, either way. */
  direction(direction: Direction): Direction;
  /** Translates a cell, either way. */
  cell(cell: number): number;
  /** What a tile of the turned board was called before. */
  tile(turned: number): number;
}

/**
 * Flips the board so that the gap's home is as near the bottom right as can be, and numbers each tile by its home
 * cell, from 1. Unless the gap's home is a corner, the numbers skip it, so the result is no board for the rules.
 */
export function turnTowardsUsualGoal(board: Board, goal?: Goal): Turning {
  const { width, height } = board;
  const target = goalBoard(board, goal);
  const homes = homesIn(target);
  const flipsRows = rowOf(board, target.gap) * 2 < height - 1;
  const flipsColumns = columnOf(board, target.gap) * 2 < width - 1;
  const cell = (at: number): number =>
    (flipsRows ? height - 1 - rowOf(board, at) : rowOf(board, at)) * width +
    (flipsColumns ? width - 1 - columnOf(board, at) : columnOf(board, at));
  const renamed = (tile: number): number => tile && cell(homes[tile]!) + 1;
  const tiles = board.tiles.map((_, at) => renamed(board.tiles[cell(at)]!));
  return {
    board: { width, height, tiles, gap: cell(board.gap) },
    direction: (move) => ((move === 'U' || move === 'D' ? flipsRows : flipsColumns) ? OPPOSITE[move] : move),
    cell,
    tile: (turned) => turned && target.tiles[cell(turned - 1)]!,
  };
}

/** The same puzzle with the usual goal. There is one exactly when the goal has its gap in a corner. */
export function toUsualGoal(board: Board, goal?: Goal): Turning | undefined {
  const turning = turnTowardsUsualGoal(board, goal);
  return turning.board.tiles.includes(cellCount(board)) ? undefined : turning;
}
