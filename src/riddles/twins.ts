// Two riddles that would feel like one.
import type { Direction } from '../puzzle/index.ts';
import type { Riddle } from './riddle.ts';

/** Ways this long are alike if one is the other with a move or two in front. */
const LONG_WAY = 9;

/** The grid in each of its eight turns and mirror images. */
function images(rows: readonly (readonly string[])[]): string[] {
  const transposed = rows[0]!.map((_, column) => rows.map((row) => row[column]!));
  return [rows, transposed]
    .flatMap((grid) => [grid, grid.toReversed()])
    .flatMap((grid) => [grid, grid.map((row) => row.toReversed())])
    .map((grid) => grid.map((row) => row.join('')).join('/'));
}

/** Where the rocks and homes are, and what else is on the board, wherever it stands. */
function sceneOf({ width, height, pieces, homes }: Riddle): string {
  const cells = pieces.map((piece, cell) => (piece?.kind === 'rock' ? '#' : homes[cell] ? 'H' : '.'));
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  const kinds = pieces.map((piece) => (piece?.kind === 'upright' ? 'across' : piece?.kind));
  return `${images(rows).sort()[0]} ${kinds.sort().join()}`;
}

/** The way in each of its eight turns and mirror images comes to the same text. */
const shapeOf = (way: readonly Direction[]): string =>
  ['UDLR', 'UDRL', 'DULR', 'DURL', 'LRUD', 'LRDU', 'RLUD', 'RLDU']
    .map((order) => way.map((move) => order.indexOf(move)).join(''))
    .sort()[0]!;

/** Riddles that share one of these are twins: the same scene but for mirroring and the start, or much the same way. */
export function twinMarks(riddle: Riddle, way: readonly Direction[]): string[] {
  const skips = way.length >= LONG_WAY ? [0, 1, 2] : [];
  return [sceneOf(riddle), ...skips.map((skipped) => shapeOf(way.slice(skipped)))];
}
