// A session that is saved as it is played, and is the same in every tab.
//
// Two tabs: each follows what is saved. Where their lines of play have parted, the one saved last stands, unless the
// other is solved. The clock: it goes on from where it was saved, so the system clock never enters a time.
import { batch, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import {
  eventsOf,
  formatLog,
  type Game,
  hasMovesOf,
  lastEventAt,
  type Report,
  type Rules,
  reduce,
  replayLog,
} from '../../game/index.ts';
import { type Board, parseBoard } from '../../puzzle/index.ts';
import { inBurst } from '../platform/drawing.ts';
import { now } from '../platform/now.ts';
import { type GameStore, type KeptGame, keptGameOf } from '../store/games.ts';
import { latestMoves } from '../store/kept/games.ts';
import { forgetGame, listGames, newGameId, readGame, saveProgress, writeGame } from './kept-games.ts';
import { type LiveSession, liveSession } from './session.ts';

const SAVE_GAP_MS = 250;
/** Leaving the page saves at once, so only a crash could lose these moves. */
const BURST_SAVE_GAP_MS = 1000;
/** A board out of sight for longer than this was put away, not just reloaded. */
const PUT_AWAY_MS = 60_000;

/** How one way of playing keeps its games. */
export interface Keeping<Facts> {
  readonly store: GameStore<Facts>;
  /** For a board that a link or the server gives, which is then not stored. */
  readonly start?: Board;
  readonly rules?: (facts: Facts, start: Board) => Rules;
  /** Whether a game that was put away comes back paused. It takes a view that can resume it. */
  readonly pausesWhenAway?: (facts: Facts, session: LiveSession) => boolean;
  /** Where two lines of play have parted, the one that gives way is kept as a game of its own. */
  readonly keepsBothLines?: boolean;
}

export interface KeptSession<Facts> {
  readonly id: string;
  /** It is replaced when another tab or device has played on. */
  readonly session: ReadonlySignal<LiveSession>;
  readonly facts: ReadonlySignal<Facts>;
  /** The game was forgotten elsewhere. A move on this board saves it again. */
  readonly gone: ReadonlySignal<boolean>;
  changeFacts(change: Partial<Facts>): void;
  /** Hears what is played in this tab, whichever session is on the board. */
  listen(listener: (report: Report) => void): () => void;
  /** Call it while the board is on screen. It follows other tabs until the returned function is called. */
  watch(): () => void;
  /** Nothing is saved after this. */
  forget(): void;
}

function keep<Facts>(keeping: Keeping<Facts>, id: string, first: KeptGame<Facts>): KeptSession<Facts> {
  const { store, rules, pausesWhenAway, keepsBothLines } = keeping;
  const listeners = new Set<(report: Report) => void>();
  /** The game as this tab last read or wrote it. */
  let saved = first;
  /** As much of it as could be replayed, which is all unless it is damaged. Later events are added to this log. */
  let known = replayed(first);
  let [isUnsaved, isSeen, isForgotten] = [false, false, false];
  let saveTimer: ReturnType<typeof setTimeout> | undefined;
  const facts = signal(first.facts);
  const gone = signal(false);
  const session = signal(sessionOn(known.game, first.clockMs));

  function replayed(kept: KeptGame<Facts>): { game: Game; log: string } {
    const start = keeping.start ?? parseBoard(kept.start!);
    const game = replayLog(start, kept.log, rules?.(kept.facts, start).isDone);
    return { game, log: formatLog(eventsOf(game)) };
  }

  function sessionOn(game: Game, clockMs: number): LiveSession {
    const own = rules?.(facts.peek(), game.start) ?? {};
    const hasStarted = own.clock !== 'never' && (own.clock !== 'first-move' || game.moves > 0);
    const startedAt = hasStarted ? now() - Math.max(clockMs, lastEventAt(game)) : undefined;
    const opened = liveSession(game, { ...own, startedAt });
    opened.listen(hear);
    return opened;
  }

  function hear(report: Report): void {
    isUnsaved ||= report.type !== 'blocked';
    for (const listener of [...listeners]) listener(report);
    if (report.type === 'moved') saveSoon();
    else if (report.type !== 'blocked') save(report.type === 'won');
  }

  const pauses = (): boolean => pausesWhenAway?.(facts.peek(), session.peek()) ?? false;

  function snapshot(): KeptGame<Facts> {
    const game = session.peek().game();
    const log = known.log + formatLog(eventsOf(game, known.game.log?.size), lastEventAt(known.game));
    const clock = (isSeen || !pauses()) && { clockMs: session.peek().sinceStartMs(), seenAt: Date.now() };
    return { ...saved, ...clock, log, moves: game.moves, solved: game.status === 'solved', facts: facts.peek() };
  }

  function setAside(line: KeptGame<Facts>, standing: KeptGame<Facts>): void {
    const holdsLine = ({ start, log }: KeptGame<Facts>): boolean => start === line.start && hasMovesOf(log, line.log);
    if (!keepsBothLines || line.solved || holdsLine(standing)) return;
    // The other tab may have set it aside already.
    if (!listGames(store).some((game) => game.id !== id && holdsLine(game))) writeGame(store, newGameId(), line);
  }

  /** Takes over what others have saved, unless this tab has a better claim. Gives what is saved. */
  function follow(): KeptGame<Facts> | undefined {
    // A page that was frozen has missed its storage events.
    store.fresh();
    latestMoves.fresh();
    const there = readGame(store, id);
    if (isForgotten) return undefined;
    gone.value = !there && !isUnsaved;
    if (!there) return undefined;
    const isOtherLine = there.log !== saved.log || there.start !== saved.start;
    if (isUnsaved && !(isOtherLine && there.solved)) return there;
    const own = isOtherLine && snapshot();
    [saved, isUnsaved] = [there, false];
    batch(() => {
      facts.value = there.facts;
      if (!own) return;
      known = replayed(there);
      session.value = sessionOn(known.game, there.clockMs);
      setAside(own, there);
    });
    return there;
  }

  function save(isOver: boolean, change?: Partial<Facts>): void {
    const there = follow();
    if (change) facts.value = { ...facts.peek(), ...change };
    if (isForgotten || gone.peek()) return;
    const displaced = there?.log !== saved.log && there;
    [saved, isUnsaved] = [snapshot(), false];
    known = { game: session.peek().game(), log: saved.log };
    batch(() => {
      if (displaced) setAside(displaced, saved);
      saveProgress(store, id, saved, isOver);
    });
  }

  /** Saves at once, unless it has just done so. A fast player's moves are then saved together, a moment later. */
  function saveSoon(): void {
    if (saveTimer !== undefined || !isUnsaved || session.peek().game().status === 'solved') return;
    save(false);
    saveTimer = setTimeout(
      () => {
        saveTimer = undefined;
        saveSoon();
      },
      inBurst() ? BURST_SAVE_GAP_MS : SAVE_GAP_MS,
    );
  }

  function arrive(): void {
    follow();
    const [game, clockMs] = [session.peek().game(), session.peek().sinceStartMs()];
    // The game's own clock may have slept with the device. A pause costs nothing, so the system clock may call for one.
    const awayMs = Math.max(clockMs - saved.clockMs, Date.now() - saved.seenAt);
    if (!isSeen && game.status === 'playing' && awayMs > PUT_AWAY_MS && pauses()) {
      session.value = sessionOn(
        reduce(game, { type: 'pause', at: Math.max(saved.clockMs, lastEventAt(game)) }),
        clockMs,
      );
    }
    isSeen = true;
    save(false);
  }

  function leave(): void {
    save(true);
    isSeen = false;
  }

  function watch(): () => void {
    const watching = new AbortController();
    const look = (): void => untracked(document.hidden ? leave : arrive);
    document.addEventListener('visibilitychange', look, watching);
    addEventListener('pageshow', look, watching);
    addEventListener('pagehide', leave, watching);
    look();
    const stopFollowing = effect(() => {
      void [store.value, latestMoves.value];
      untracked(follow);
    });
    return () => {
      watching.abort();
      stopFollowing();
      untracked(leave);
    };
  }

  return {
    id,
    session,
    facts,
    gone,
    changeFacts: (change) => untracked(() => save(session.peek().game().status === 'solved', change)),
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    watch,
    forget(): void {
      if (isForgotten) return;
      isForgotten = true;
      forgetGame(store, id);
    },
  };
}

/** Saves a new game, in place of any with that id. */
export function beginKept<Facts>(keeping: Keeping<Facts>, id: string, game: Game, facts: Facts): KeptSession<Facts> {
  const kept = { ...keptGameOf(game, facts), ...(keeping.start && { start: undefined }) };
  writeGame(keeping.store, id, kept);
  return keep(keeping, id, kept);
}

export function openKept<Facts>(keeping: Keeping<Facts>, id: string): KeptSession<Facts> | undefined {
  const kept = untracked(() => readGame(keeping.store, id));
  return kept && (keeping.start ?? kept.start) ? keep(keeping, id, kept) : undefined;
}
