import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createSession, type Game, type Session, type SessionOptions } from '../../game/index.ts';
import type { Board } from '../../puzzle/index.ts';
import type { Marks } from '../board/board-view.tsx';
import { now } from '../platform/now.ts';

/** A session that the page can watch. Watch the narrowest part that will do, so that a move draws little. */
export interface LiveSession extends Session {
  readonly state: ReadonlySignal<Game>;
  readonly board: ReadonlySignal<Board>;
  readonly status: ReadonlySignal<Game['status']>;
  /** Set this to light up the board, as a hint does. */
  readonly marks: Signal<Marks | undefined>;
}

export function liveSession(game: Game, options: Omit<SessionOptions, 'now'> = {}): LiveSession {
  const session = createSession(game, { ...options, now });
  const state = signal(game);
  session.listen(() => (state.value = session.game()));
  return {
    ...session,
    act: (action, by) => batch(() => session.act(action, by)),
    state,
    board: computed(() => state.value.board),
    status: computed(() => state.value.status),
    marks: signal(undefined),
  };
}
