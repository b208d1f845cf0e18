import type { JSX } from 'preact';
import { BURST_TEXT_MS, inBurst, whenDrawing } from '../platform/drawing.ts';

let padded = false;
let burstEnd: ReturnType<typeof setTimeout> | undefined;
let lines: string[] = [];
let latestMove: (() => string) | undefined;

function speak(): void {
  // A modal dialog silences everything outside it, so each has its own region.
  const dialogs = document.querySelectorAll('dialog[open] > .announcer');
  const region = dialogs[dialogs.length - 1] ?? document.getElementById('announcer');
  // Screen readers skip a repeat, so every other text ends in a space that they do not speak.
  padded = !padded;
  if (region) region.textContent = lines.join(' ') + (padded ? '\u00a0' : '');
  lines = [];
}

/** Has a screen reader say something. What one input causes is said together: a move, then the win. */
export function announce(text: string): void {
  sayMove();
  if (lines.push(text) === 1) whenDrawing(speak);
}

function sayMove(): void {
  const text = latestMove;
  latestMove = undefined;
  if (text) announce(text());
}

/** Of a burst of moves, only the last is said: speech would fall ever further behind. */
export function announceMove(text: () => string): void {
  latestMove = text;
  clearTimeout(burstEnd);
  if (inBurst()) burstEnd = setTimeout(sayMove, BURST_TEXT_MS);
  else sayMove();
}

export function Announcer({ id }: { id?: string }): JSX.Element {
  return <div id={id} class="announcer visually-hidden" aria-live="polite" aria-atomic="true" />;
}
