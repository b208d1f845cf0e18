import { type Board, canSlide, type Slide } from '../puzzle/index.ts';
import { elapsedMs, type Game, type GameAction, type IsDone, lastEventAt, reduce } from './game.ts';

/** How one way of playing differs from the usual game. */
export interface Rules {
  /** When the clock starts. The default is the reveal. */
  readonly clock?: 'reveal' | 'first-move' | 'never';
  /** A reason to block a slide that the board allows. */
  readonly refuse?: (game: Game, slide: Slide) => string | undefined;
  /** The default is tiles in order. */
  readonly isDone?: IsDone;
}

export interface SessionOptions extends Rules {
  /** A steady clock, in milliseconds. */
  readonly now: () => number;
  /** When the clock started, by `now`, for a game that began before this session. */
  readonly startedAt?: number | undefined;
}

/** The player's own means of moving, or `coach` for a move that is made for them. */
export type Mover = 'keyboard' | 'pointer' | 'hover' | 'terminal' | 'coach';

export type Report =
  /** By a slide or by an undo. */
  | { readonly type: 'moved'; readonly before: Board; readonly slide: Slide; readonly by: Mover | undefined }
  /** With no reason, no tile can go that way. */
  | { readonly type: 'blocked'; readonly slide: Slide; readonly reason: string | undefined }
  /** `won` follows the `moved` that did it. */
  | { readonly type: 'won' | 'pause' | 'resume' | 'hint' };

/** A board being played. Saving, ranking, sound and speech listen to it, and it knows none of them. */
export interface Session {
  game(): Game;
  /** By `now`. Missing until the clock has started. */
  startedAt(): number | undefined;
  /** The time since the clock started, pauses included. */
  sinceStartMs(): number;
  /** Moves the clock on to where a server's stands. It never goes back. */
  advanceTo(sinceStartMs: number): void;
  /** The playing time at this moment. */
  elapsedMs(): number;
  /** Logs an action at the present time, and returns whether it could happen. A paused or won game blocks in silence. */
  act(action: GameAction, by?: Mover): boolean;
  /** Listens until the returned function is called. */
  listen(listener: (report: Report) => void): () => void;
}

export function createSession(first: Game, options: SessionOptions): Session {
  const { now, clock = 'reveal', refuse, isDone } = options;
  const listeners = new Set<(report: Report) => void>();
  let game = first;
  let startedAt = options.startedAt ?? (clock === 'reveal' ? now() : undefined);

  const sinceStart = (): number =>
    Math.max(startedAt === undefined ? 0 : Math.floor(now() - startedAt), lastEventAt(game));

  function report(news: Report): void {
    for (const listener of [...listeners]) listener(news);
  }

  function blocks({ direction, count }: Slide): boolean {
    const slide = { direction, count };
    const possible = canSlide(game.board, slide);
    const reason = possible ? refuse?.(game, slide) : undefined;
    if (possible && !reason) return false;
    report({ type: 'blocked', slide, reason });
    return true;
  }

  function act(action: GameAction, by?: Mover): boolean {
    const before = game;
    if (action.type === 'slide' && before.status === 'playing' && blocks(action)) return false;
    const after = reduce(before, { ...action, at: sinceStart() }, isDone);
    if (after === before) return false;
    game = after;
    if (action.type !== 'slide' && action.type !== 'undo') report({ type: action.type });
    else {
      if (clock === 'first-move') startedAt ??= now();
      report({ type: 'moved', before: before.board, slide: after.lastSlide!, by });
      if (after.status === 'solved') report({ type: 'won' });
    }
    return true;
  }

  return {
    game: () => game,
    startedAt: () => startedAt,
    sinceStartMs: sinceStart,
    advanceTo(ms) {
      startedAt = Math.min(startedAt ?? Number.POSITIVE_INFINITY, now() - ms);
    },
    elapsedMs: () => elapsedMs(game, sinceStart()),
    act,
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
