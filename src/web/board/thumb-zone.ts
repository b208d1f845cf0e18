import type { Direction } from '../../puzzle/index.ts';
import { directionOf } from './geometry.ts';

const ZONE_PIXELS = 80;
/** A browser begins to scroll at about this distance. */
const SCROLL_PIXELS = 8;
const SWIPE_PIXELS = 24;

/** Takes a swipe that begins just below the board, where the thumb rests, in place of scrolling. */
export function watchThumbZone(
  field: HTMLElement,
  wanted: () => boolean,
  swipe: (direction: Direction) => void,
  signal: AbortSignal,
): void {
  let from: Touch | undefined;
  let [held, swiped] = [false, false];

  function begin({ touches, target }: TouchEvent): void {
    const { left, right, bottom } = field.parentElement!.getBoundingClientRect();
    const { clientX, clientY } = touches[0]!;
    const inZone = clientX > left && clientX < right && clientY > bottom && clientY < bottom + ZONE_PIXELS;
    const isFree = touches.length === 1 && !(target as Element).closest('dialog, input');
    from = inZone && isFree && wanted() ? touches[0] : undefined;
    [held, swiped] = [false, false];
  }

  function move(event: TouchEvent): void {
    if (!from) return;
    const [x, y] = [event.touches[0]!.clientX - from.clientX, event.touches[0]!.clientY - from.clientY];
    held ||= Math.hypot(x, y) >= SCROLL_PIXELS;
    if (held && event.cancelable) event.preventDefault();
    if (swiped || Math.hypot(x, y) < SWIPE_PIXELS) return;
    swiped = true;
    swipe(directionOf(x, y));
  }

  /** A swipe that began on a button must not press it. A wobbly tap must, though holding the page cost it its click. */
  function end(event: TouchEvent): void {
    if (!held || !event.cancelable) return;
    event.preventDefault();
    if (!swiped) (event.target as Element).closest<HTMLElement>('a, button')?.click();
  }

  addEventListener('touchstart', begin, { signal });
  addEventListener('touchmove', move, { signal, passive: false });
  addEventListener('touchend', end, { signal });
}
