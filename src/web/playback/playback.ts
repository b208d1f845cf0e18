import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../../game/index.ts';
import { applyMoves, applySlide, type Board, OPPOSITE, reverseSlide, type Slide } from '../../puzzle/index.ts';
import { prefersStillness } from '../platform/preferences.ts';

/** What was stepped or played. A jump to another position is none. */
export interface Played {
  readonly before: Board;
  readonly slide: Slide;
  /** The next follows too soon for this one to be spoken. */
  readonly hurried: boolean;
}

/** A place in a recording, which can be moved by hand or left to run. */
export interface Playback {
  readonly recording: Recording;
  /** How many moves have been made. */
  readonly index: ReadonlySignal<number>;
  readonly board: ReadonlySignal<Board>;
  /** What a step on would slide. */
  readonly next: ReadonlySignal<Slide | undefined>;
  readonly playing: ReadonlySignal<boolean>;
  readonly speed: Signal<number>;
  timeMs(): number;
  /** Stops, and goes to the position after this many moves. */
  seek(index: number): void;
  /** Stops, and makes the next move or takes back the last. */
  step(by: 1 | -1): void;
  /** Runs until this many moves have been made. At the end, it starts again. */
  play(until?: number): void;
  pause(): void;
  /** Listens until the returned function is called. */
  listen(listener: (move: Played) => void): () => void;
}

const SPOKEN_MOVE_MS = 600;
/** A hidden tab gets no frames, and must not come back many moves on. */
const LONGEST_FRAME_MS = 500;

export function createPlayback(recording: Recording, speed = signal(1), bySlides = false): Playback {
  const { start, moves, times } = recording;
  const position = signal({ index: 0, board: start });
  const playing = signal(false);
  const listeners = new Set<(move: Played) => void>();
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

  /** The move at `first`, with as many of its run as go with it, looking onwards or back. */
  function slideAt(first: number, by: 1 | -1, most = bySlides ? Infinity : 1): Slide | undefined {
    const direction = moves[first];
    let count = 1;
    while (direction && count < most && moves[first + count * by] === direction) count++;
    return direction && { direction, count };
  }

  function tell(slide: Slide, hurried: boolean): void {
    const before = applySlide(position.peek().board, reverseSlide(slide));
    for (const listener of listeners) listener({ before, slide, hurried });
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

  function step(by: 1 | -1): void {
    const { index } = position.peek();
    const slide = slideAt(by > 0 ? index : index - 1, by);
    seek(index + by * (slide?.count ?? 0));
    if (slide) tell(by > 0 ? slide : reverseSlide(slide), false);
  }

  function play(until = moves.length): void {
    if (position.peek().index === moves.length) seek(0);
    cancelAnimationFrame(frame);
    let drawnAt = performance.now();
    playing.value = true;
    frame = requestAnimationFrame(function advance() {
      timeMs += Math.min(performance.now() - drawnAt, LONGEST_FRAME_MS) * speed.peek();
      drawnAt = performance.now();
      const from = position.peek().index;
      let index = from;
      while (index < until && times[index]! <= timeMs) index++;
      if (index >= until) seek(index);
      else {
        frame = requestAnimationFrame(advance);
        goTo(index);
      }
      if (index > from)
        tell(
          slideAt(index - 1, -1, index - from)!,
          index < until && times[index]! - timeMs < SPOKEN_MOVE_MS * speed.peek(),
        );
    });
  }

  return {
    recording,
    index: computed(() => position.value.index),
    board: computed(() => position.value.board),
    next: computed(() => slideAt(position.value.index, 1)),
    playing,
    speed,
    timeMs: () => timeMs,
    seek,
    step,
    play,
    pause,
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export interface PlaybackOptions {
  readonly autoplay?: boolean;
  /** How many moves are made already, when the recording is first shown. */
  readonly at?: number | undefined;
  /** A step moves a whole straight run of tiles. */
  readonly bySlides?: boolean;
}

/** A playback that lasts while the recording, which must be a stable object, stays the same. The next keeps its speed. */
export function usePlayback(recording: Recording, { autoplay, at = 0, bySlides }: PlaybackOptions = {}): Playback {
  const speed = useMemo(() => signal(1), []);
  const playback = useMemo(() => {
    const fresh = createPlayback(recording, speed, bySlides);
    fresh.seek(at);
    return fresh;
  }, [recording]);
  useLayoutEffect(() => {
    if (autoplay && !prefersStillness()) playback.play();
    return playback.pause;
  }, [playback]);
  return playback;
}
