import type { Display } from '../../api/index.ts';
import type { Game, Mover } from '../../game/index.ts';
import type { Measure } from '../../scoring/index.ts';
import type { Ticket, WhyPractice } from '../net/ranking.ts';

/** What the page knows about how a game came to be played. */
export interface Facts {
  /** Tells one game from the next, in every tab. */
  readonly id: string;
  /** Free play has no clock and no win. Only a drawn board can set a record. */
  readonly kind: 'free' | 'drawn' | 'given';
  readonly ticket?: Ticket;
  /** Why there is no ticket. */
  readonly whyPractice?: WhyPractice | 'dropped' | 'mix';
  /** The most helpful display used so far. */
  readonly display: Display;
  /** Tiles moved by each kind of input. It changes in place, so that a move disturbs nothing that watches the rest. */
  readonly inputs: Partial<Record<Mover, number>>;
  /** The personal records that its win set. */
  readonly records?: readonly Measure[];
}

export const newGameId = (): string => Math.random().toString(36).slice(2);

export const isUnderWay = ({ kind }: Facts, game: Game): boolean => kind !== 'free' && game.status !== 'solved';
export const isRanked = ({ ticket }: Facts, game: Game): boolean => Boolean(ticket) && !game.everPaused && !game.hinted;

export function mainInput({ inputs }: Facts): 'keyboard' | 'pointer' | 'hover' {
  return (['keyboard', 'pointer', 'hover'] as const).toSorted((a, b) => (inputs[b] ?? 0) - (inputs[a] ?? 0))[0]!;
}
