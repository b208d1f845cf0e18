import type { Signal } from '@preact/signals';
import type { Dimensions } from '../../../api/picture-files/index.ts';
import { type Crop, covering, dragged, zoomed } from '../cutting/crop.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A key moves the photo by this share of the frame. */
const KEY_STEP = 0.05;
const KEY_ZOOM = 1.15;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The crop after a key, or nothing for a key that has no meaning here. */
export function afterKey(event: KeyboardEvent, crop: Crop, picture: Dimensions, frame: Dimensions): Crop | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const { key, shiftKey } = event;
  const arrow = ARROWS[key];
  if (arrow) return dragged(crop, picture, frame, arrow.x * KEY_STEP * frame.width, arrow.y * KEY_STEP * frame.height);
  if (key === '+' || key === '=') return zoomed(crop, picture, frame, KEY_ZOOM);
  if (key === '-') return zoomed(crop, picture, frame, 1 / KEY_ZOOM);
  if (key.toLowerCase() === 'r') return covering({ ...crop, turns: crop.turns + (shiftKey ? -1 : 1) }, picture, frame);
}

/** The middle of the fingers that are down, and how far apart they are. */
function grip(fingers: ReadonlyMap<number, Point>): Point & { spread: number } {
  const [first, second = first] = [...fingers.values()] as [Point, Point?];
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    spread: Math.hypot(first.x - second.x, first.y - second.y),
  };
}

/** Lets dragging, pinching and the wheel change a crop. The listeners go with the element. */
export function followPointers(element: HTMLElement, crop: Signal<Crop>, picture: Dimensions): void {
  const fingers = new Map<number, Point>();
  const frame = (): DOMRect => element.getBoundingClientRect();
  const fromCentre = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = frame();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, fromCentre(event));
  });
  element.addEventListener('pointermove', (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip(fingers);
    const after = grip(fingers.set(event.pointerId, fromCentre(event)));
    const pinched = zoomed(
      crop.value,
      picture,
      frame(),
      before.spread ? after.spread / before.spread : 1,
      before.x,
      before.y,
    );
    crop.value = dragged(pinched, picture, frame(), after.x - before.x, after.y - before.y);
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    element.addEventListener(type, (event) => fingers.delete(event.pointerId));
  element.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const { x, y } = fromCentre(event);
      // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller steps.
      crop.value = zoomed(crop.value, picture, frame(), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), x, y);
    },
    { passive: false },
  );
}
