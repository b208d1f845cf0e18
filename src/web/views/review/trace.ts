import { type PlayedGame, tileMovedBy } from '../../../coach/index.ts';
import { applyMoves, type Direction, manhattanDistance } from '../../../puzzle/index.ts';
import { canSolveOptimally } from '../../../solver/index.ts';

/** What a game shows with no search. */
export interface Trace {
  readonly moves: readonly Direction[];
  /** For each move, the tile that each legal direction would have moved. */
  readonly choices: readonly Readonly<Record<Direction, number>>[];
  /** The Manhattan distance after 0, 1, 2, … moves. */
  readonly tileSteps: readonly number[];
  readonly solved: boolean;
  /** Only the last moves can be proven good or bad on this size. */
  readonly large: boolean;
  /** The player sees numbers, and not only pieces of a picture. */
  readonly numbered: boolean;
}

export function traceOf({ start, moves }: PlayedGame, numbered: boolean): Trace {
  let board = start;
  const tileSteps = [manhattanDistance(board)];
  const choices = moves.map((move) => {
    const before = board;
    board = applyMoves(board, [move]);
    tileSteps.push(manhattanDistance(board));
    const tile = (direction: Direction): number => tileMovedBy(before, direction);
    return { U: tile('U'), D: tile('D'), L: tile('L'), R: tile('R') };
  });
  return { moves, choices, tileSteps, solved: tileSteps.at(-1) === 0, large: !canSolveOptimally(start), numbered };
}

/** A message's values for a move from the position after `index` moves. Tile 0 stands for a piece with no number. */
export function namedMove(
  trace: Trace,
  index: number,
  direction: Direction,
): { move: number; tile: number; direction: Direction } {
  return { move: index + 1, tile: trace.numbered ? trace.choices[index]![direction] : 0, direction };
}
