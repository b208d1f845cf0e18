import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isAtGoal } from '../../puzzle/index.ts';
import { type BoardLook, BoardView } from '../board/board-view.tsx';
import { signalSlide } from '../board/move-feedback.ts';
import { useReadingKeys } from '../board/reading-keys.ts';
import { skinFor } from '../pictures/display.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { playSound } from '../ui/sounds.ts';
import { useWakeLock } from '../ui/wake-lock.ts';
import type { Playback } from './playback.ts';

interface PlaybackBoardProps extends Pick<BoardLook, 'skin' | 'marks' | 'won' | 'goal'> {
  readonly playback: Playback;
  /** Shows the player's picture, if they have chosen one, in place of `skin`. */
  readonly pictured?: boolean;
  /** Leaves the keys to another board on the same view. */
  readonly keyless?: boolean;
}

/** A recording on screen, with its picture, marks, sounds and announcements. */
export function PlaybackBoard({
  playback,
  pictured,
  keyless,
  skin,
  marks,
  won,
  goal,
}: PlaybackBoardProps): JSX.Element {
  const solved = useMemo(
    () => computed(() => playback.index.value > 0 && isAtGoal(playback.board.value, goal)),
    [playback, goal],
  );
  useLayoutEffect(
    () =>
      playback.listen(({ before, slide, hurried }) =>
        hurried ? playSound('slide') : signalSlide(before, slide, false, goal),
      ),
    [playback, goal],
  );
  useWakeLock(!solved.value);
  const keys = useReadingKeys(() => playback.board.peek(), goal);
  useShortcuts(keyless ? [] : keys);
  return (
    <BoardView
      key={playback}
      board={playback.board}
      skin={pictured ? skinFor(playback.recording.start) : skin}
      goal={goal}
      marks={marks}
      won={won ?? solved.value}
    />
  );
}
