import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

// Smaller differences between the two clocks are drift or a time correction, not sleep.
const SLEEP_MS = 2000;

/** Returns a reader of whole milliseconds since `startedAt`, a `Date.now()` value. */
export function stopwatch(startedAt: number = Date.now()): () => number {
  const origin = performance.now() - (Date.now() - startedAt);
  return () => {
    const steady = performance.now() - origin;
    const wall = Date.now() - startedAt;
    // The steady clock stops while some devices sleep.
    return Math.floor(wall - steady > SLEEP_MS ? wall : steady);
  };
}

/** Shows `read()`, afresh on every frame while it runs. It counts no ticks, so a hidden tab cannot make it wrong. */
export function Clock({ read, running }: { read: () => string; running: boolean }): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    let frame = 0;
    const draw = (): void => {
      const text = read();
      if (element.current!.textContent !== text) element.current!.textContent = text;
      if (running) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  });
  return <span ref={element} role="timer" />;
}
