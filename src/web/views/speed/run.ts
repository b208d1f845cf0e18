// A run is one or more ordinary games on one clock. The games know nothing of it.
import { elapsedMs, type Game, newGame, reduce } from '../../../game/index.ts';
import {
  applySlide,
  type Board,
  cellCount,
  isSolved,
  type Random,
  type Size,
  type Slide,
  scramble,
  slideFromCell,
} from '../../../puzzle/index.ts';
import type { Result } from '../../../scoring/index.ts';

export interface Totals extends Result {
  readonly slides: number;
}

export interface Run {
  readonly boards: readonly Board[];
  /** The games before the present one, and their totals. */
  readonly earlier: readonly Game[];
  readonly carried: Totals;
  readonly game: Game;
  /** A run is ready until its first move, which starts the clock. */
  readonly status: 'ready' | 'running' | 'solved' | 'abandoned';
}

function isOneSlideFromSolved(board: Board): boolean {
  const slide = slideFromCell(board, cellCount(board) - 1);
  return slide !== undefined && isSolved(applySlide(board, slide));
}

/** A random board, but never one that the move which starts the clock could also finish. */
export function drawBoard(size: Size, random: Random): Board {
  const board = scramble(size, random);
  return isOneSlideFromSolved(board) ? drawBoard(size, random) : board;
}

export function newRun(boards: readonly Board[]): Run {
  const carried = { timeMs: 0, moves: 0, slides: 0 };
  return { boards, earlier: [], carried, game: newGame(boards[0]!), status: 'ready' };
}

/** The totals at the latest move. */
export function totalsOf({ carried, game }: Run): Totals {
  return {
    timeMs: carried.timeMs + elapsedMs(game),
    moves: carried.moves + game.moves,
    slides: carried.slides + game.slides,
  };
}

export const isOpen = ({ status }: Run): boolean => status === 'ready' || status === 'running';

/** Makes a slide `clockMs` after the run's first. The move that solves one board reveals the next. */
export function advance(run: Run, slide: Slide, clockMs: number): Run {
  if (!isOpen(run)) return run;
  const at = Math.max(clockMs - run.carried.timeMs, elapsedMs(run.game));
  const game = reduce(run.game, { type: 'slide', ...slide, at });
  if (game === run.game) return run;
  const moved: Run = { ...run, game, status: 'running' };
  if (game.status !== 'solved') return moved;
  const next = run.boards[run.earlier.length + 1];
  if (!next) return { ...moved, status: 'solved' };
  return { ...moved, earlier: [...run.earlier, game], carried: totalsOf(moved), game: newGame(next) };
}
