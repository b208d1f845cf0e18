import type { Display } from '../../api/index.ts';
import { type Game, newGame } from '../../game/index.ts';
import { type Board, type Size, solvedBoard } from '../../puzzle/index.ts';
import type { BoardInput } from '../board/play-board.tsx';
import type { Ticket } from '../net/ranking.ts';

/** A game, with what the page knows about how it came to be played. */
export interface Session {
  /** Free play has no clock and no win. Only a drawn board can set a record. */
  readonly kind: 'free' | 'drawn' | 'given';
  readonly game: Game;
  /** `Date.now()` at the reveal. */
  readonly revealedAt: number;
  readonly ticket?: Ticket;
  /** The most helpful display used so far. */
  readonly display: Display;
  /** Tiles moved by each kind of input. */
  readonly inputs: Readonly<Partial<Record<BoardInput, number>>>;
}

export function newSession(kind: Session['kind'], board: Board, display: Display, ticket?: Ticket): Session {
  return { kind, game: newGame(board), revealedAt: Date.now(), ticket, display, inputs: {} };
}

export const freeSession = (size: Size): Session => newSession('free', solvedBoard(size), 'numbers');

export const isUnderWay = ({ kind, game }: Session): boolean => kind !== 'free' && game.status !== 'solved';
export const isRanked = ({ ticket, game }: Session): boolean => Boolean(ticket) && !game.everPaused && !game.hinted;

export function mainInput({ inputs }: Session): BoardInput {
  const used = Object.entries(inputs) as [BoardInput, number][];
  return used.sort((a, b) => b[1] - a[1])[0]?.[0] ?? 'keyboard';
}
