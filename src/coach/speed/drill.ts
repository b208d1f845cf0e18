import {
  applySlide,
  type Board,
  isSolvable,
  type Random,
  randomBelow,
  type Size,
  slideFromCell,
  solvedBoard,
  swapCells,
} from '../../puzzle/index.ts';
import { isPhaseDone, type Phase, REST } from './phases.ts';

function shuffledWithin(zones: readonly number[], size: Size, random: Random): Board {
  let board = solvedBoard(size);
  const seen = new Map<number, number[]>();
  zones.forEach((zone, cell) => {
    const cells = seen.get(zone) ?? [];
    seen.set(zone, cells);
    board = swapCells(board, cell, cells[randomBelow(random, cells.push(cell))]!);
  });
  const [first, second] = seen.get(REST)!.filter((cell) => cell !== board.gap);
  return isSolvable(board) ? board : swapCells(board, first!, second!);
}

/** A random board on which the earlier phases are done, and this one takes more than the slide that starts the clock. */
export function dealDrill(size: Size, phase: Phase, random: Random): Board {
  const board = shuffledWithin(phase.zonesBefore, size, random);
  const nearby = board.tiles
    .map((_, cell) => slideFromCell(board, cell))
    .map((slide) => (slide ? applySlide(board, slide) : board));
  return [...new Set(nearby)].some((near) => isPhaseDone(phase, near)) ? dealDrill(size, phase, random) : board;
}
