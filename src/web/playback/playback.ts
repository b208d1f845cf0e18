import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Recording } from '../../game/index.ts';
import { applyMoves, type Board, OPPOSITE } from '../../puzzle/index.ts';

/** A place in a recording, which can be moved by hand or left to run. */
export interface Playback {
  readonly recording: Recording;
  /** How many moves have been made. */
  readonly index: ReadonlySignal<number>;
  readonly board: ReadonlySignal<Board>;
  readonly playing: ReadonlySignal<boolean>;
  timeMs(): number;
  /** Stops, and goes to the position after this many moves. */
  seek(index: number): void;
  play(speed: number): void;
  pause(): void;
}

export function createPlayback(recording: Recording): Playback {
  const { start, moves, times } = recording;
  const position = signal({ index: 0, board: start });
  const playing = signal(false);
  let timeMs = 0;
  let frame = 0;

  /** Walks from the present position, so that a step costs the same anywhere in a long game. */
  function goTo(index: number): void {
    const from = position.peek();
    if (index === from.index) return;
    const path =
      index > from.index
        ? moves.slice(from.index, index)
        : moves
            .slice(index, from.index)
            .reverse()
            .map((move) => OPPOSITE[move]);
    position.value = { index, board: applyMoves(from.board, path) };
  }

  function pause(): void {
    cancelAnimationFrame(frame);
    playing.value = false;
  }

  function seek(wanted: number): void {
    const index = Math.max(0, Math.min(moves.length, wanted));
    timeMs = times[index - 1] ?? 0;
    batch(() => {
      pause();
      goTo(index);
    });
  }

  function play(speed: number): void {
    if (position.peek().index === moves.length) seek(0);
    cancelAnimationFrame(frame);
    const [from, startedAt] = [timeMs, performance.now()];
    const advance = (): void => {
      timeMs = from + (performance.now() - startedAt) * speed;
      let { index } = position.peek();
      while (index < moves.length && times[index]! <= timeMs) index++;
      if (index === moves.length) seek(index);
      else {
        goTo(index);
        frame = requestAnimationFrame(advance);
      }
    };
    playing.value = true;
    frame = requestAnimationFrame(advance);
  }

  return {
    recording,
    index: computed(() => position.value.index),
    board: computed(() => position.value.board),
    playing,
    timeMs: () => timeMs,
    seek,
    play,
    pause,
  };
}
