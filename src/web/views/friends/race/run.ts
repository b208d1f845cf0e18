// One's own board in a race. A move only adds to two lists: saving and telling the others wait for a timer.
import { effect, type Signal, signal, untracked } from '@preact/signals';
import { PROGRESS_MS } from '../../../../api/friends/index.ts';
import { lastEventAt, type Report, replayRecording } from '../../../../game/index.ts';
import { type Board, type Direction, movesOfSlide } from '../../../../puzzle/index.ts';
import { type LiveSession, liveSession } from '../../../live/session.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { keepLog, logOf } from '../../../net/race-logs.ts';
import { shareDone } from './racers.ts';

/** Long enough to see the finished board, before the podium takes its place. */
const SAVOUR_MS = 1800;

/** The race that this tab has solved a moment ago. */
export const justSolved = signal<string | undefined>(undefined);

/** Puts the race into `session`, where it was left, and follows another tab's moves. Runs until the result is called. */
export function runRace(live: LiveGroup, race: string, start: Board, session: Signal<LiveSession>): () => void {
  const listening = new AbortController();
  let moves: Direction[] = [];
  let times: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopListening: (() => void) | undefined;

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    const game = session.peek().game();
    keepLog({ race, moves: moves.join(''), times: [...times], state: game.status === 'solved' ? 'solved' : 'racing' });
    live.report(race, shareDone(start, game.board), game.moves);
  }

  function hear(report: Report): void {
    if (report.type === 'moved') {
      for (const move of movesOfSlide(report.slide)) {
        moves.push(move);
        times.push(lastEventAt(session.peek().game()));
      }
      timer ??= setTimeout(flush, PROGRESS_MS);
    }
    if (report.type === 'won') {
      justSolved.value = race;
      setTimeout(() => (justSolved.value = undefined), SAVOUR_MS);
      flush();
    }
  }

  function resume(kept: { moves: string; times: number[] }): void {
    const all = [...kept.moves] as Direction[];
    const { game } = replayRecording({ start, moves: all, times: kept.times });
    [moves, times] = [all.slice(0, game.moves), kept.times.slice(0, game.moves)];
    stopListening?.();
    session.value = liveSession(game, { startedAt: live.startsAt() });
    stopListening = session.peek().listen(hear);
  }

  resume(logOf(race) ?? { moves: '', times: [] });
  flush();
  const stopFollowing = effect(() => {
    const kept = logOf(race);
    // A shorter log is this tab's own, a few moves ago.
    const isNewer = kept && (kept.moves.length > moves.length || kept.state !== 'racing');
    if (isNewer && kept.moves !== moves.join('')) untracked(() => resume(kept));
  });

  const flushWaiting = (): void => void (timer && flush());
  addEventListener('pagehide', flushWaiting, listening);
  document.addEventListener('visibilitychange', flushWaiting, listening);
  return () => {
    flushWaiting();
    listening.abort();
    stopFollowing();
    stopListening?.();
  };
}
