// The recipient's game: begun at Start, saved as it is played, and the same in every tab.
import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { type Game, newGame } from '../../../game/index.ts';
import type { Board } from '../../../puzzle/index.ts';
import { reopened } from '../../current/current.ts';
import type { Facts } from '../../current/facts.ts';
import { type LiveSession, liveSession } from '../../live/session.ts';
import { now } from '../../platform/now.ts';
import { gameOf, type KeptGame, keepGame, keptGame, logOf } from './kept-games.ts';

export interface OwnGame {
  /** Missing until Start. */
  readonly session: ReadonlySignal<LiveSession | undefined>;
  begin(): void;
  /** Saves and follows the game until the returned function is called. */
  watch(): () => void;
}

export function ownGame(id: string, start: Board): OwnGame {
  const facts: Facts = { id, kind: 'given', display: 'numbers', inputs: {} };
  const session = signal<LiveSession | undefined>(undefined);
  /** The log as this tab last read or wrote it. */
  let known: { readonly log: string; readonly events: number } | undefined;
  const eventsIn = (game: Game): number => game.log?.size ?? 0;

  function save(): void {
    const live = session.peek();
    if (!live) return;
    known = { log: (known?.log ?? '') + logOf(live.game(), known?.events), events: eventsIn(live.game()) };
    keepGame({ id, log: known.log, revealedAt: Date.now() - (now() - live.startedAt()!), seenAt: Date.now() });
  }

  function show(live: LiveSession): void {
    live.listen(({ type }) => type !== 'blocked' && type !== 'won' && save());
    session.value = live;
  }

  /** As on Play, the clock runs on through a reload, and a game that was put away comes back paused. */
  function open(kept: KeptGame | undefined): void {
    if (!kept) return;
    const game = gameOf(start, kept.log);
    known = { log: logOf(game), events: eventsIn(game) };
    show(reopened({ ...kept, facts, game }).session);
  }

  const isPlaying = (): boolean => session.peek()?.game().status === 'playing';
  const leave = (): void => void (isPlaying() && save());

  function watch(): () => void {
    const watching = new AbortController();
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? leave() : isPlaying() && open(keptGame(id))),
      watching,
    );
    // A hidden page has left already, and must not pass for seen when it closes.
    addEventListener('pagehide', () => document.hidden || leave(), watching);
    const stopFollowing = effect(() => {
      const kept = keptGame(id);
      if (kept?.log !== known?.log) untracked(() => open(kept));
    });
    return () => {
      watching.abort();
      stopFollowing();
      leave();
      // Watching again then opens the game afresh, paused if it was left for long.
      known = undefined;
    };
  }

  open(untracked(() => keptGame(id)));
  return {
    session,
    watch,
    begin(): void {
      if (session.peek()) return;
      show(liveSession(newGame(start)));
      save();
    },
  };
}
