import { useLayoutEffect } from 'preact/hooks';
import { formatSize, MAX_SIDE, MIN_SIDE, parseSize } from '../../../puzzle/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/speed.ts';
import { focusBoard } from '../../board/focus.ts';
import { settings } from '../../store/kept/settings.ts';
import { announce } from '../../ui/announcer.tsx';
import { type Shortcut, useShortcuts } from '../../ui/shortcuts.ts';
import { choice } from './choice.ts';
import { abandon, choose, rescramble } from './session.ts';

/** Brings the board under the eyes and the keys. */
export function goToBoard(): void {
  focusBoard();
  document.querySelector('.speed-board')?.scrollIntoView({ block: 'nearest' });
}

export function scrambleNow(): void {
  goToBoard();
  rescramble();
}

/** Both sides change, unless one is at its limit. */
function resize(step: number): void {
  const { width, height } = parseSize(choice.value.size);
  const next = (side: number): number => Math.max(MIN_SIDE, Math.min(MAX_SIDE, side + step));
  const size = { width: next(width), height: next(height) };
  choose({ size: formatSize(size) });
  announce(app.size(size));
}

const isInDialog = ({ target }: Event): boolean => target instanceof Element && target.closest('dialog') !== null;

/**
 * A clicked control keeps the focus, and would take Space and the arrows for itself. Here it may do so only if
 * it was reached without a pointer. (`:focus-visible` cannot tell: the key press itself turns it on.)
 */
function watchClickedControls(): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  let clicked = false;

  function onKey(event: KeyboardEvent): void {
    if (isInDialog(event)) return;
    if (event.key === 'Tab') clicked = false;
    if (event.key !== ' ' || !clicked || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) scrambleNow();
  }

  function onClick(event: MouseEvent): void {
    if (event.detail > 0 && !isInDialog(event) && (event.target as Element).matches('[type=radio], [type=checkbox]'))
      focusBoard();
  }

  function onChange(event: Event): void {
    if (clicked && !isInDialog(event) && event.target instanceof HTMLSelectElement) focusBoard();
  }

  addEventListener('change', onChange, options);
  addEventListener('pointerdown', () => (clicked = true), options);
  addEventListener('keydown', onKey, options);
  addEventListener('click', onClick, options);
  return () => stop.abort();
}

export function useSpeedKeys(): void {
  useLayoutEffect(watchClickedControls, []);
  // On many keyboards + needs Shift, and the same key without it types =.
  const larger: Shortcut = {
    key: ({ key }) => key === '+' || key === '=',
    shown: '+',
    label: text.larger,
    run: () => resize(1),
  };
  useShortcuts([
    { key: ' ', shown: app.space, label: text.scramble, run: scrambleNow },
    { key: 'escape', shown: app.escape, label: text.stop, run: abandon },
    ...(settings.value.letterKeys ? [larger] : []),
    { key: '-', label: text.smaller, run: () => resize(-1) },
  ]);
}
