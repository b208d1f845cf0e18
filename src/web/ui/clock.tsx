import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ClockProps {
  readonly read: () => string;
  readonly running: boolean;
  /** It shows whole seconds, so it can let the device rest between readings. */
  readonly slow?: boolean;
}

const SLOW_READING_MS = 100;

/** Shows `read()`, afresh while it runs. It counts no ticks, so a hidden tab cannot make it wrong. */
export function Clock({ read, running, slow }: ClockProps): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  const node = useRef<Text>(undefined);
  const latestRead = useRef(read);
  latestRead.current = read;

  function draw(): void {
    const text = latestRead.current();
    // A new text node would have the browser check every `:has()` rule above it.
    node.current ??= element.current!.firstChild as Text;
    if (node.current.data !== text) node.current.data = text;
  }

  useLayoutEffect(draw);
  useLayoutEffect(() => {
    if (!running) return undefined;
    if (slow) {
      const timer = setInterval(draw, SLOW_READING_MS);
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function next() {
      draw();
      frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  }, [running, slow]);
  return (
    <span ref={element} role="timer" translate={false}>
      {''}
    </span>
  );
}
