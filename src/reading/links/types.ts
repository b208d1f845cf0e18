import type { Recording } from '../../game/index.ts';

/** Legal moves from a solvable board. They need not solve it. */
export interface LinkedSolve {
  readonly recording: Recording;
  /** Whether the link holds each move's time. Otherwise the recording's times are evenly spread. */
  readonly timed: boolean;
  /** The time on the clock, if the link has it. A blindfold solve ends after its last move. */
  readonly timeMs: number | undefined;
}

export interface Replays {
  readonly kind: 'single' | 'average' | 'marathon' | 'relay';
  readonly solves: readonly LinkedSolve[];
}
