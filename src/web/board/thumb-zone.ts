import type { Direction } from '../../puzzle/index.ts';
import { directionOf } from './geometry.ts';

const ZONE_PIXELS = 80;
const SWIPE_PIXELS = 24;

/** Takes a swipe that begins just below the board, where the thumb rests, in place of scrolling. */
export function watchThumbZone(
  field: HTMLElement,
  wanted: () => boolean,
  swipe: (direction: Direction) => void,
  signal: AbortSignal,
): void {
  let from: Touch | undefined;
  let swiped = false;

  function begin({ touches, target }: TouchEvent): void {
    const { left, right, bottom } = field.parentElement!.getBoundingClientRect();
    const { clientX, clientY } = touches[0]!;
    const inZone = clientX > left && clientX < right && clientY > bottom && clientY < bottom + ZONE_PIXELS;
    const isFree = touches.length === 1 && !(target as Element).closest('dialog, input');
    from = inZone && isFree && wanted() ? touches[0] : undefined;
    swiped = false;
  }

  function move(event: TouchEvent): void {
    if (!from) return;
    if (event.cancelable) event.preventDefault();
    const [x, y] = [event.touches[0]!.clientX - from.clientX, event.touches[0]!.clientY - from.clientY];
    if (swiped || Math.hypot(x, y) < SWIPE_PIXELS) return;
    swiped = true;
    swipe(directionOf(x, y));
  }

  addEventListener('touchstart', begin, { signal });
  addEventListener('touchmove', move, { signal, passive: false });
  // A swipe that began on a button must not press it.
  addEventListener('touchend', (event) => swiped && event.cancelable && event.preventDefault(), { signal });
}
