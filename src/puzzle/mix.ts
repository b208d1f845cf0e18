import { type Board, solvedBoard } from './board.ts';
import { applyMoves, DIRECTIONS, type Direction, gapStep, reach } from './moves.ts';
import { type Random, randomBelow } from './random.ts';
import { scramble } from './scramble.ts';
import { cellDistance, type Size } from './size.ts';

/** Only a full mix can rank or set a best. */
export const MIXES = ['easy', 'medium', 'full'] as const;
export type Mix = (typeof MIXES)[number];

const MOST_WALKS = 500;

function leadsAway(board: Board, direction: Direction): boolean {
  if (reach(board, direction) === 0) return false;
  const from = board.gap + gapStep(board, direction);
  const home = board.tiles[from]! - 1;
  return cellDistance(board, board.gap, home) > cellDistance(board, from, home);
}

/**
 * Deals a board exactly `distance` moves from home, or as far as a bounded number of walks gets. Every move of a walk
 * takes a tile further from its home, so no way back is shorter, and that needs no search on any size.
 */
export function walkAway(size: Size, distance: number, random: Random): Board {
  let furthest = { board: solvedBoard(size), moves: 0 };
  for (let walk = 0; walk < MOST_WALKS && furthest.moves < distance; walk++) {
    let board = solvedBoard(size);
    for (let moves = 1; moves <= distance; moves++) {
      const ways = DIRECTIONS.filter((direction) => leadsAway(board, direction));
      if (ways.length === 0) break;
      board = applyMoves(board, [ways[randomBelow(random, ways.length)]!]);
      if (moves > furthest.moves) furthest = { board, moves };
    }
  }
  return furthest.board;
}

/** The fewest moves that solve such a mix: 3 and 5 on 2×2, 5 and 11 on 3×3, 7 and 17 on 4×4. */
export const mixDistance = ({ width, height }: Size, mix: Exclude<Mix, 'full'>): number =>
  mix === 'easy' ? width + height - 1 : 3 * (width + height) - 7;

export const mixBoard = (size: Size, mix: Mix, random: Random): Board =>
  mix === 'full' ? scramble(size, random) : walkAway(size, mixDistance(size, mix), random);
