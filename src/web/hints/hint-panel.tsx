import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Board, Slide } from '../../puzzle/index.ts';
import type { Marks } from '../board/board-view.tsx';

interface HintPanelProps {
  readonly board: ReadonlySignal<Board>;
  /** Rises by one at each press of Hint or H. */
  readonly presses: number;
  /** Speak of pieces, not numbers. */
  readonly pieces: boolean;
  /** Set this to light up the board. */
  readonly marks: Signal<Marks | undefined>;
  readonly onSlide: (slide: Slide) => void;
  readonly onClose: () => void;
}

export default function HintPanel(_props: HintPanelProps): JSX.Element | null {
  return null;
}
