// A large board is finished in its bottom right corner, which is a small puzzle of its own.
import { applyMoves, type Board, cellCount, columnOf, homeOf, rowOf, type Size } from '../../puzzle/index.ts';
import { canSolveOptimally } from '../../solver/index.ts';
import type { PlayedGame } from './types.ts';

/** Part of a game, which begins after `from` of its moves. */
export interface Stretch extends PlayedGame {
  readonly from: number;
}

/** The smallest corner that holds the gap and every tile that is not home. */
function unfinishedPart(board: Board): Size {
  let [top, left] = [board.height - 1, board.width - 1];
  board.tiles.forEach((tile, cell) => {
    if (homeOf(board, tile) === cell) return;
    top = Math.min(top, rowOf(board, cell));
    left = Math.min(left, columnOf(board, cell));
  });
  return { width: board.width - left, height: board.height - top };
}

function cutCorner(board: Board, { width, height }: Size): Board {
  const [top, left] = [board.height - height, board.width - width];
  const tiles = board.tiles
    .filter((_, cell) => rowOf(board, cell) >= top && columnOf(board, cell) >= left)
    .map((tile) => tile && (rowOf(board, tile - 1) - top) * width + columnOf(board, tile - 1) - left + 1);
  return { width, height, tiles, gap: tiles.indexOf(0) };
}

/** Smallest first. */
function provableCorners(board: Size): Size[] {
  const sizes: Size[] = [];
  for (let width = 2; width <= board.width; width++) {
    for (let height = 2; height <= board.height; height++) sizes.push({ width, height });
  }
  return sizes.filter((size) => canSolveOptimally(size)).sort((a, b) => cellCount(a) - cellCount(b));
}

/** The stretches of a game that stay in one corner, as games on that corner: the provable one that holds most moves. */
export function cornerStretches({ start, moves }: PlayedGame): Stretch[] {
  let board = start;
  const parts = [start, ...moves].map((_, made) =>
    unfinishedPart(made === 0 ? start : (board = applyMoves(board, [moves[made - 1]!]))),
  );
  let [corner, inside]: [Size, number[]] = [start, []];
  for (const size of provableCorners(start)) {
    const fits = parts.map(({ width, height }) => width <= size.width && height <= size.height);
    const held = [...moves.keys()].filter((index) => fits[index] && fits[index + 1]);
    if (held.length > inside.length) [corner, inside] = [size, held];
  }

  const stretches: Stretch[] = [];
  board = start;
  let [first, made] = [0, 0];
  inside.forEach((index, place) => {
    if (inside[place + 1] === index + 1) return;
    const from = inside[first]!;
    board = applyMoves(board, moves.slice(made, from));
    stretches.push({ from, start: cutCorner(board, corner), moves: moves.slice(from, index + 1) });
    [first, made] = [place + 1, from];
  });
  return stretches;
}
