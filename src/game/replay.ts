import { type Board, type Direction, movesOfSlide, slidesOfMoves } from '../puzzle/index.ts';
import { elapsedMs, eventsOf, type Game, type GameEvent, type IsDone, lastEventAt, newGame, reduce } from './game.ts';

/** A game as others see it: one direction and one playing time in milliseconds for each tile moved. */
export interface Recording {
  readonly start: Board;
  readonly moves: readonly Direction[];
  readonly times: readonly number[];
}

export interface Replayed {
  /** The game after the last event that could happen. */
  readonly game: Game;
  /** The index of the first event that could not, if any. */
  readonly refusedAt: number | undefined;
}

export function replay(start: Board, events: readonly GameEvent[], isDone?: IsDone): Replayed {
  let game = newGame(start);
  for (const [index, event] of events.entries()) {
    const next = reduce(game, event, isDone);
    if (next === game) return { game, refusedAt: index };
    game = next;
  }
  return { game, refusedAt: undefined };
}

/** Replays a recording that has a time for every move. */
export function replayRecording({ start, moves, times }: Recording): Replayed {
  return replay(
    start,
    moves.map((direction, index) => ({ type: 'slide', direction, count: 1, at: times[index]! })),
  );
}

/** A game with no clock, in which each straight run of the moves is one slide to undo. */
export const gameOfMoves = (start: Board, moves: readonly Direction[]): Game =>
  replay(
    start,
    slidesOfMoves(moves).map((slide) => ({ type: 'slide', ...slide, at: 0 })),
  ).game;

function flatten(game: Game, timeOf: (state: Game) => number): Recording {
  const moves: Direction[] = [];
  const times: number[] = [];
  let state = newGame(game.start);
  for (const event of eventsOf(game)) {
    state = reduce(state, event);
    if (state.moves === moves.length) continue;
    for (const direction of movesOfSlide(state.lastSlide!)) {
      moves.push(direction);
      times.push(timeOf(state));
    }
  }
  return { start: game.start, moves, times };
}

/** Flattens a game: undos become the moves they made, and pauses drop out. */
export const recordingOf = (game: Game): Recording => flatten(game, elapsedMs);

/** The same for the scores, where a pause counts, as it does on the server's clock. */
export const rankedRecordingOf = (game: Game): Recording => flatten(game, lastEventAt);
