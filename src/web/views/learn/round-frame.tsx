import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Attempt, playMove } from '../../../coach/index.ts';
import type { Direction } from '../../../puzzle/index.ts';
import { signalSlide } from '../../board/move-feedback.ts';
import { Icon, type IconSource } from '../../ui/icon.tsx';
import './round.css';

export interface RoundProps {
  readonly attempt: Signal<Attempt>;
  /** The round's goal has been reached. */
  readonly onDone: () => void;
}

/** Makes a move on the coach's behalf, with its sound and announcement. */
export function coachMove(attempt: Signal<Attempt>, direction: Direction): boolean {
  signalSlide(attempt.value.board, { direction, count: 1 });
  attempt.value = playMove(attempt.value, direction);
  return true;
}

interface MainButtonProps {
  readonly icon: IconSource;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
}

/** The one way on. It takes the focus, so that Enter alone carries a keyboard player through. */
export function MainButton({ icon, label, onClick, disabled }: MainButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current!.focus({ preventScroll: true }), []);
  return (
    <button
      ref={button}
      type="button"
      class="button primary large main-button"
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {label}
      <Icon icon={icon} />
    </button>
  );
}

interface RoundFrameProps {
  readonly bubble: ComponentChildren;
  readonly board: ComponentChildren;
  /** Stands between the board and the buttons. */
  readonly status: ComponentChildren;
  /** Tiles slide slowly while the coach moves them. */
  readonly slow?: boolean;
  readonly children: ComponentChildren;
}

/** Every kind of round has the same layout, so the board stays put from one to the next. */
export function RoundFrame({ bubble, board, status, slow, children }: RoundFrameProps): JSX.Element {
  return (
    <div class={slow ? 'round slow-slides' : 'round'}>
      {bubble}
      <div class="round-board">{board}</div>
      <div class="round-status">{status}</div>
      <div class="round-buttons">{children}</div>
    </div>
  );
}
