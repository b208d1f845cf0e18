import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatSolveTime } from './figures.ts';
import { runningTime, status } from './session.ts';

/** The run's time, with a cell for each digit: the typeface's digits differ in width, so milliseconds would shake. */
export function BigClock(): JSX.Element {
  const frames = useSignal(0);
  const running = status.value === 'running';
  useLayoutEffect(() => {
    const frame = running ? requestAnimationFrame(() => frames.value++) : 0;
    return () => cancelAnimationFrame(frame);
  }, [running, frames.value]);
  const time = formatSolveTime(runningTime());
  return (
    <span role="timer" aria-label={time} style={`--characters:${time.length}`}>
      {[...time].map((character, index) => (
        <span key={index} class={/\d/.test(character) ? 'digit' : undefined} aria-hidden="true">
          {character}
        </span>
      ))}
    </span>
  );
}
