// The second half of a double tap must not act on whatever the first half put under the finger.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PIXELS = 20;

export function ignoreStrayTaps(): void {
  let last: { control: Element; x: number; y: number; at: number } | undefined;
  let stray = false;

  function isStray({ clientX, clientY, timeStamp }: MouseEvent): boolean {
    if (!last || timeStamp - last.at > DOUBLE_TAP_MS) return false;
    const { control, x, y } = last;
    return (
      Math.hypot(clientX - x, clientY - y) < SAME_SPOT_PIXELS && !control.contains(document.elementFromPoint(x, y))
    );
  }

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('keydown', () => (last = undefined), true);
  addEventListener('pointerdown', (event) => (stray = isStray(event)) && swallow(event), true);
  addEventListener(
    'click',
    (event) => {
      // A click with no count comes from a key or a screen reader.
      if (event.detail === 0) return;
      if (stray) return swallow(event);
      const control = (event.target as Element).closest('a, button:not(.board *), .cover button');
      last = control ? { control, x: event.clientX, y: event.clientY, at: event.timeStamp } : undefined;
    },
    true,
  );
}
