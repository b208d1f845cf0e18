// The recipient's game, by the id of its link. It is apart from Play's games, which it must not disturb.
import { useComputed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { newGame } from '../../../game/index.ts';
import type { Board } from '../../../puzzle/index.ts';
import { forgetGame, listGames } from '../../live/kept-games.ts';
import { beginKept, type KeptSession, openKept } from '../../live/kept-session.ts';
import { receivedGames } from '../../store/kept/games.ts';

const MOST_KEPT = 20;

interface OwnGame {
  /** Missing until Start is pressed, in this tab or another. */
  readonly kept: KeptSession<object> | undefined;
  begin(): void;
}

export function useOwnGame(id: string, start: Board): OwnGame {
  const keeping = { store: receivedGames, start, pausesWhenAway: () => true };
  const isBegun = useComputed(() => id in receivedGames.value).value;
  return {
    kept: useMemo(() => openKept(keeping, id), [isBegun]),
    begin(): void {
      if (id in receivedGames.fresh()) return;
      for (const old of listGames(receivedGames).slice(MOST_KEPT - 1)) forgetGame(receivedGames, old.id);
      beginKept(keeping, id, newGame(start), {});
    },
  };
}
