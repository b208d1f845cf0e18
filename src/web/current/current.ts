// The game on the Play view.
import { computed, signal } from '@preact/signals';
import { newGame, type Rules } from '../../game/index.ts';
import { isSolved, type Size, solvedBoard } from '../../puzzle/index.ts';
import { MAX_TIME_MS } from '../../scoring/index.ts';
import { newGameId } from '../live/kept-games.ts';
import type { Keeping, KeptSession } from '../live/kept-session.ts';
import { type LiveSession, liveSession } from '../live/session.ts';
import { type PlayFacts, playGames } from '../store/kept/games.ts';
import { type Facts, isRanked } from './facts.ts';

const FREE_PLAY: Rules = { clock: 'never', isDone: () => false };

export const PLAY: Keeping<PlayFacts> = {
  store: playGames,
  // A ranked game runs on, as the server's clock does.
  pausesWhenAway: (facts, session) => !isRanked(facts, session.game()) || session.sinceStartMs() > MAX_TIME_MS,
  keepsBothLines: true,
};

export interface Current {
  readonly facts: Facts;
  readonly session: LiveSession;
}

/** The game on the board, or else the size of a solved board to slide about on. */
export const onBoard = signal<KeptSession<PlayFacts> | Size>({ width: 4, height: 4 });

export const kept = computed(() => ('id' in onBoard.value ? onBoard.value : undefined));

export const current = computed((): Current => {
  const shown = onBoard.value;
  if ('id' in shown) return { facts: { ...shown.facts.value, id: shown.id }, session: shown.session.value };
  const facts: Facts = { id: newGameId(), kind: 'free', display: 'numbers', inputs: {} };
  return { facts, session: liveSession(newGame(solvedBoard(shown)), FREE_PLAY) };
});

/** No game is on the board, and its tiles are in order. */
export const isUntouched = computed(
  () => current.value.facts.kind === 'free' && isSolved(current.value.session.board.value),
);
