// Seeded games like a person's. The player follows the taught method, and now and then strays from it.
import type { PlayedGame } from '../../src/coach/index.ts';
import type { Board, Direction, Random } from '../../src/puzzle/index.ts';
import { coach, puzzle } from './built.ts';

const SLIP_CHANCE = 0.07;
const LONGEST_SLIP = 3;

/** A few aimless moves. They never take one another back, since a repeated position is free to review. */
function slip(board: Board, last: Direction | undefined, random: Random): Direction[] {
  const moves: Direction[] = [];
  for (let left = 1 + puzzle.randomBelow(random, LONGEST_SLIP); left > 0; left--) {
    const now = puzzle.applyMoves(board, moves);
    const previous = moves.at(-1) ?? last;
    const open = puzzle.DIRECTIONS.filter((move) => puzzle.reach(now, move) > 0 && puzzle.OPPOSITE[move] !== previous);
    moves.push(open[puzzle.randomBelow(random, open.length)]!);
  }
  return moves;
}

export function play(start: Board, random: Random): Direction[] {
  const moves: Direction[] = [];
  for (let board = start; !puzzle.isSolved(board); ) {
    const next = random() < SLIP_CHANCE ? slip(board, moves.at(-1), random) : [coach.hintFor(board)!.move.direction];
    moves.push(...next);
    board = puzzle.applyMoves(board, next);
  }
  return moves;
}

/** Replays one uniformly random 4×4 board until a game takes about `length` moves, so easy boards get no preference. */
export function humanGame(length: number, random: Random): PlayedGame {
  const start = puzzle.scramble({ width: 4, height: 4 }, random);
  for (;;) {
    const moves = play(start, random);
    if (moves.length === length || moves.length === length + 1) return { start, moves };
  }
}
