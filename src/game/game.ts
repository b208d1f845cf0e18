import { applySlide, type Board, canSlide, isSolved, reverseSlide, type Slide } from '../puzzle/index.ts';
import { push, type Stack, stackItems } from './stack.ts';

export type GameAction = ({ readonly type: 'slide' } & Slide) | { readonly type: 'undo' | 'pause' | 'resume' | 'hint' };

/** `at` is whole milliseconds since the board was revealed, pauses included. */
export type GameEvent = GameAction & { readonly at: number };

/** A start board, the events since, and what follows from them. Only `reduce` makes the next one. */
export interface Game {
  readonly start: Board;
  readonly log: Stack<GameEvent>;
  readonly board: Board;
  readonly status: 'playing' | 'paused' | 'solved';
  /** Tiles moved, undos included. */
  readonly moves: number;
  /** Straight runs of tiles moved, however many inputs made each. */
  readonly slides: number;
  /** The latest slide made, by an undo too. */
  readonly lastSlide: Slide | undefined;
  readonly undoable: Stack<Slide>;
  readonly pausedMs: number;
  readonly hinted: boolean;
}

/** Asked after each move. A lesson may want less than the whole board, and free play never ends. */
export type IsDone = (game: Game) => boolean;

const inOrder: IsDone = (game) => isSolved(game.board);

/** A game that starts on the solved board is in play: only a move can win. */
export function newGame(start: Board): Game {
  return {
    start,
    log: undefined,
    board: start,
    status: 'playing',
    moves: 0,
    slides: 0,
    lastSlide: undefined,
    undoable: undefined,
    pausedMs: 0,
    hinted: false,
  };
}

export const lastEventAt = (game: Game): number => game.log?.top.at ?? 0;

function afterSlide(game: Game, slide: Slide, undoable: Stack<Slide>): Partial<Game> {
  return {
    board: applySlide(game.board, slide),
    moves: game.moves + slide.count,
    slides: game.slides + (slide.direction === game.lastSlide?.direction ? 0 : 1),
    lastSlide: slide,
    undoable,
  };
}

function changes(game: Game, event: GameEvent): Partial<Game> | undefined {
  if (game.status !== (event.type === 'resume' ? 'paused' : 'playing')) return undefined;
  switch (event.type) {
    case 'slide': {
      const slide = { direction: event.direction, count: event.count };
      return canSlide(game.board, slide) ? afterSlide(game, slide, push(game.undoable, slide)) : undefined;
    }
    case 'undo':
      return game.undoable && afterSlide(game, reverseSlide(game.undoable.top), game.undoable.below);
    case 'pause':
      return { status: 'paused' };
    case 'resume':
      return { status: 'playing', pausedMs: game.pausedMs + event.at - lastEventAt(game) };
    case 'hint':
      return { hinted: true };
  }
}

/** The one reducer. An event that cannot happen (a blocked slide, time running backwards) returns the same object. */
export function reduce(game: Game, event: GameEvent, isDone: IsDone = inOrder): Game {
  const changed = event.at >= lastEventAt(game) && changes(game, event);
  if (!changed) return game;
  const next = { ...game, ...changed, log: push(game.log, event) };
  return changed.board && isDone(next) ? { ...next, status: 'solved' } : next;
}

/** Playing time, given the time since the reveal. It stands still in a pause and after the winning move. */
export function elapsedMs(game: Game, sinceReveal = 0): number {
  const last = lastEventAt(game);
  return (game.status === 'playing' ? Math.max(last, sinceReveal) : last) - game.pausedMs;
}

/** The logged events from index `from` on. */
export const eventsOf = (game: Game, from = 0): GameEvent[] => stackItems(game.log, from);

/** The slides that have not been taken back, oldest first. */
export const keptSlides = (game: Game): Slide[] => stackItems(game.undoable);
