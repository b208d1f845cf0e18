import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Board } from '../../puzzle/index.ts';
import text from '../../words/compiled/zoom.ts';
import type { Point } from '../board/geometry.ts';
import { IconButton } from '../ui/button.tsx';
import { following, mostZoom, pinched, WHOLE } from './lens.ts';
import './zoom.css';

const GLASS = 'M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6';
const STEP = 1.6;
const CENTRE = { x: 0.5, y: 0.5 };

interface ZoomProps {
  readonly board: ReadonlySignal<Board>;
  readonly field: RefObject<HTMLElement | null>;
}

/** Pinch, pan and follow-the-gap for a large board, with buttons that do the same. */
export default function Zoom({ board, field }: ZoomProps): JSX.Element {
  const lens = useSignal(WHOLE);
  const zoom = useComputed(() => lens.value.zoom).value;
  const step = (factor: number): void => {
    lens.value = following(pinched(lens.peek(), board.peek(), factor, CENTRE), board.peek());
  };

  useLayoutEffect(() => {
    const element = field.current!;
    const tray = element.parentElement!;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    let grip: (Point & { spread: number }) | undefined;

    function placeOf(clientX: number, clientY: number): Point {
      const { left, top, width, height } = tray.getBoundingClientRect();
      return { x: (clientX - left) / width, y: (clientY - top) / height };
    }

    function touch({ touches, type }: TouchEvent): void {
      const [one, two] = [...touches].filter(({ target }) => tray.contains(target as Node));
      const before = type === 'touchmove' ? grip : undefined;
      grip = one &&
        two && {
          ...placeOf((one.clientX + two.clientX) / 2, (one.clientY + two.clientY) / 2),
          spread: Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY),
        };
      if (before && grip) lens.value = pinched(lens.peek(), board.peek(), grip.spread / before.spread, before, grip);
    }

    /** A trackpad's pinch comes as a wheel with Ctrl. */
    function wheel(event: WheelEvent): void {
      const { ctrlKey, deltaX, deltaY, clientX, clientY } = event;
      if (!ctrlKey && lens.peek().zoom === 1) return;
      event.preventDefault();
      const to = ctrlKey ? undefined : placeOf(clientX - deltaX, clientY - deltaY);
      lens.value = pinched(lens.peek(), board.peek(), ctrlKey ? 0.995 ** deltaY : 1, placeOf(clientX, clientY), to);
    }

    for (const type of ['touchstart', 'touchmove', 'touchend'] as const) tray.addEventListener(type, touch, options);
    tray.addEventListener('wheel', wheel, options);
    const stopFollowing = board.subscribe((next) => {
      if (lens.peek().zoom > 1) lens.value = following(lens.peek(), next);
    });
    const stopDrawing = lens.subscribe(({ zoom: scale, x, y }) => {
      element.style.transform = scale > 1 ? `scale(${scale}) translate(${-100 * x}%, ${-100 * y}%)` : '';
      element.toggleAttribute('data-zoomed', scale > 1);
      element.toggleAttribute('data-gripped', Boolean(grip));
    });
    element.dataset.pinchable = '';
    return () => {
      listening.abort();
      stopFollowing();
      lens.value = WHOLE;
      stopDrawing();
      delete element.dataset.pinchable;
    };
  }, []);

  return (
    <div class="zoom-buttons">
      <IconButton icon={{ path: GLASS }} label={text.out} disabled={zoom === 1} onClick={() => step(1 / STEP)} />
      <IconButton
        icon={{ path: `${GLASS}M10 7v6` }}
        label={text.in}
        disabled={zoom >= mostZoom(board.peek())}
        onClick={() => step(STEP)}
      />
    </div>
  );
}
