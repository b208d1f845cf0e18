import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { prefersStillness } from '../platform/preferences.ts';
import './walkthrough.css';

interface WalkthroughProps {
  /** A class for the view's own rules, such as the height that it reserves. */
  readonly name: string;
  readonly heading: ComponentChildren;
  readonly board: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The layout of a view that shows a recording: a board, with what is said about it right beside or below it. */
export function Walkthrough({ name, heading, board, children }: WalkthroughProps): JSX.Element {
  return (
    <div class={`stage walkthrough ${name}`}>
      <div class="walkthrough-heading">{heading}</div>
      <div class="stage-board">{board}</div>
      <div class="stack walkthrough-side">{children}</div>
    </div>
  );
}

export interface CaptionWords {
  readonly title: string;
  readonly note: string;
  readonly tone?: 'good' | 'bad' | undefined;
}

/** Says what happens next on the board. `quiet` keeps a screen reader from trying to follow a replay that runs. */
export function Caption({ title, note, tone, quiet }: CaptionWords & { quiet: boolean }): JSX.Element {
  return (
    <p class={`walkthrough-caption ${tone ?? ''}`} role="status" aria-live={quiet ? 'off' : 'polite'}>
      <b>{title}</b> <span>{note}</span>
    </p>
  );
}

/** Brings the board and its controls to the player, after a choice in a list further down. */
export function showBoard(): void {
  document.querySelector<HTMLElement>('.walkthrough .transport-buttons .primary')?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: prefersStillness() ? 'instant' : 'smooth' });
}

/** For a card whose buttons come and go with `state`: it takes the focus that a vanished button drops. */
export function useFocusCatcher(state: unknown): RefObject<HTMLDivElement | null> {
  const card = useRef<HTMLDivElement>(null);
  const focusWasInside = card.current?.contains(document.activeElement);
  useEffect(() => {
    if (focusWasInside && document.activeElement === document.body) card.current!.focus({ preventScroll: true });
  }, [state]);
  return card;
}
