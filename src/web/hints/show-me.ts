import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { evenTimes, type Recording, type Session } from '../../game/index.ts';
import type { Board, Direction } from '../../puzzle/index.ts';

/** Slow enough for a child to follow each tile. */
export const MOVE_MS = 750;

/** Moves at the coach's pace, to be played back. */
export const slowRecording = (start: Board, moves: readonly Direction[]): Recording => ({
  start,
  moves,
  times: evenTimes(moves.length, MOVE_MS),
});

export interface ShowMe {
  readonly playing: boolean;
  /** Makes the moves one by one. `done` follows the last, unless the show was stopped. */
  play(moves: readonly Direction[], done?: () => void): void;
  stop(): void;
}

/** The coach's hand on a session. Any move of the player's own takes control back at once. */
export function useShowMe(session: Session): ShowMe {
  const { playing, play, stop } = useMemo(() => {
    const playing = signal(false);
    let timer: ReturnType<typeof setTimeout> | undefined;
    function stop(): void {
      clearTimeout(timer);
      playing.value = false;
    }
    function play(moves: readonly Direction[], done?: () => void): void {
      function advance(index: number): void {
        const direction = moves[index];
        timer = setTimeout(advance, MOVE_MS, index + 1);
        if (!direction || !session.act({ type: 'slide', direction, count: 1 }, 'coach')) stop();
        if (!direction) done?.();
      }
      stop();
      playing.value = true;
      timer = setTimeout(advance, MOVE_MS / 3, 0);
    }
    return { playing, play, stop };
  }, [session]);

  useLayoutEffect(() => {
    const stopListening = session.listen((report) => report.type === 'moved' && report.by !== 'coach' && stop());
    return () => {
      stopListening();
      stop();
    };
  }, [session]);

  return { playing: playing.value, play, stop };
}
