// One's own board in a race: a kept session that runs by the server's clock.
import { effect, type Signal, signal, untracked } from '@preact/signals';
import { PROGRESS_MS } from '../../../../api/friends/index.ts';
import { newGame, recordingOf } from '../../../../game/index.ts';
import type { Board } from '../../../../puzzle/index.ts';
import { forgetGame, listGames, readGame } from '../../../live/kept-games.ts';
import { beginKept, openKept } from '../../../live/kept-session.ts';
import type { LiveSession } from '../../../live/session.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { RACE_RESULT, raceOfItem, raceResultItem } from '../../../net/race-result.ts';
import { ownToken } from '../../../net/ranking.ts';
import { outbox } from '../../../net/server.ts';
import { now } from '../../../platform/now.ts';
import { raceGames } from '../../../store/kept/races.ts';
import { type OwnState, shareDone } from './racers.ts';

const KEPT_RACES = 5;
/** Long enough to see the finished board, before the podium takes its place. */
const SAVOUR_MS = 1800;

/** The race that this tab has solved a moment ago. */
export const justSolved = signal<string | undefined>(undefined);

/** Reading it subscribes to every saved move. */
export function ownStateIn(race: string | undefined): OwnState | undefined {
  const game = race === undefined ? undefined : readGame(raceGames, race);
  if (!game?.solved) return game && 'racing';
  const isSending = outbox.waiting(RACE_RESULT).some((item) => raceOfItem(item) === race);
  return game.facts.refusal ?? (isSending ? 'sending' : 'solved');
}

/** Puts the race into `session`, where it was left. Runs until the result is called. */
export function runRace(live: LiveGroup, race: string, start: Board, session: Signal<LiveSession>): () => void {
  const keeping = { store: raceGames, start };
  const kept = openKept(keeping, race) ?? beginKept(keeping, race, newGame(start), {});
  for (const { id } of listGames(raceGames).slice(KEPT_RACES)) if (id !== race) forgetGame(raceGames, id);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tellOthers(): void {
    clearTimeout(timer);
    timer = undefined;
    const { board, moves } = kept.session.peek().game();
    live.report(race, shareDone(start, board), moves);
  }

  function won(): void {
    const { moves, times } = recordingOf(kept.session.peek().game());
    void outbox.post(raceResultItem(race, ownToken.peek(), { moves: moves.join(''), times: [...times] }));
    justSolved.value = race;
    setTimeout(() => (justSolved.value = undefined), SAVOUR_MS);
    tellOthers();
  }

  const stops = [
    kept.watch(),
    kept.listen(({ type }) => {
      if (type === 'moved') timer ??= setTimeout(tellOthers, PROGRESS_MS);
      if (type === 'won') won();
    }),
    effect(() => {
      session.value = kept.session.value;
      untracked(tellOthers);
    }),
    effect(() => {
      // Each snapshot says where the server's clock stands, which this device's may have slept through.
      void live.snapshot.value;
      kept.session.value.advanceTo(now() - live.startsAt());
    }),
  ];
  return () => {
    if (timer) tellOthers();
    for (const stop of stops) stop();
  };
}
