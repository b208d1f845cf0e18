import type { JSX } from 'preact';

let padded = false;
let sameTask = false;

/**
 * Has a screen reader say something. What one input causes is said together (a move, then the win);
 * anything older is dropped, so that speech never lags behind a fast player.
 */
export function announce(text: string): void {
  // A modal dialog silences everything outside it, so each has its own region.
  const dialogs = document.querySelectorAll('dialog[open] > .announcer');
  const region = dialogs[dialogs.length - 1] ?? document.getElementById('announcer');
  if (!region) return;
  const line = document.createElement('p');
  // Screen readers skip a repeat, so every other line ends in a space that they do not speak.
  padded = !padded;
  line.textContent = padded ? `${text}\u00a0` : text;
  if (sameTask) {
    region.append(line);
    return;
  }
  region.replaceChildren(line);
  sameTask = true;
  queueMicrotask(() => {
    sameTask = false;
  });
}

export function Announcer({ id }: { id?: string }): JSX.Element {
  return <div id={id} class="announcer visually-hidden" aria-live="polite" aria-atomic="true" />;
}
