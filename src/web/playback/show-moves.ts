import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Direction } from '../../puzzle/index.ts';

/** Slow enough for a child to follow each tile. */
const MOVE_MS = 750;

export interface Show {
  readonly playing: ReadonlySignal<boolean>;
  /** Makes the moves one by one. `make` returns false to give up; `done` follows the last move. */
  play(moves: readonly Direction[], make: (move: Direction) => boolean, done?: () => void): void;
  stop(): void;
}

function createShow(): Show {
  const playing = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function stop(): void {
    clearTimeout(timer);
    playing.value = false;
  }
  const play: Show['play'] = (moves, make, done) => {
    function advance(index: number): void {
      const move = moves[index];
      if (move && make(move)) {
        if (playing.peek()) timer = setTimeout(advance, MOVE_MS, index + 1);
        return;
      }
      stop();
      if (!move) done?.();
    }
    stop();
    playing.value = true;
    timer = setTimeout(advance, MOVE_MS / 3, 0);
  };
  return { playing, play, stop };
}

/** A show that ends when its component leaves the page. */
export function useShowMoves(): Show {
  const show = useMemo(createShow, []);
  useLayoutEffect(() => show.stop, []);
  return show;
}
