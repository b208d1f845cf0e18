import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { pacedText } from '../platform/drawing.ts';

/** One labelled figure, for use inside `<dl class="stats">`. */
export function Stat({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A figure that changes with every move. */
export function Counter({ label, text }: { label: string; text: ReadonlySignal<string> }): JSX.Element {
  const shown = useSignal(text.peek());
  useLayoutEffect(() => {
    const show = (): void => void (shown.value = text.peek());
    return text.subscribe(() => pacedText(show));
  }, [text]);
  return (
    <Stat label={label}>
      <span translate={false}>{shown.value}</span>
    </Stat>
  );
}
