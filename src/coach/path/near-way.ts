import {
  applyMoves,
  type Board,
  DIRECTIONS,
  type Direction,
  manhattanDistance,
  OPPOSITE,
  reach,
} from '../../puzzle/index.ts';

function search(board: Board, movesLeft: number, last?: Direction): Direction[] | undefined {
  const away = manhattanDistance(board);
  if (away === 0) return [];
  if (away > movesLeft) return undefined;
  for (const direction of DIRECTIONS) {
    if (OPPOSITE[direction] === last || reach(board, direction) === 0) continue;
    const rest = search(applyMoves(board, [direction]), movesLeft - 1, direction);
    if (rest) return [direction, ...rest];
  }
  return undefined;
}

/** A shortest way home, if one has at most `most` moves. It needs no tables, and is instant up to about 14. */
export function nearWay(board: Board, most: number): Direction[] | undefined {
  for (let length = manhattanDistance(board); length <= most; length += 2) {
    const way = search(board, length);
    if (way) return way;
  }
  return undefined;
}
