import type { Game } from '../../game/index.ts';
import type { PlayFacts } from '../store/kept/games.ts';

/** What the page knows about how a game came to be played. */
export interface Facts extends Omit<PlayFacts, 'kind'> {
  /** Tells one game from the next, in every tab. */
  readonly id: string;
  /** Free play has no clock and no win, and is not kept. */
  readonly kind: PlayFacts['kind'] | 'free';
}

export const isUnderWay = ({ kind }: Facts, game: Game): boolean => kind !== 'free' && game.status !== 'solved';
export const isRanked = ({ ticket }: Pick<Facts, 'ticket'>, game: Game): boolean => Boolean(ticket) && !game.hinted;

/** A ticket knows its day better than the page that asked for it, just before midnight. */
export const dateOf = ({ ticket, day }: Pick<Facts, 'ticket' | 'day'>): string | undefined => ticket?.daily ?? day;

export function mainInput({ inputs }: Facts): 'keyboard' | 'pointer' | 'hover' {
  return (['keyboard', 'pointer', 'hover'] as const).toSorted((a, b) => (inputs[b] ?? 0) - (inputs[a] ?? 0))[0]!;
}
