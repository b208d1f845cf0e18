import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useReadAloud, VoiceButton, wantsVoice } from '../hints/read-aloud.tsx';

interface SaysProps {
  readonly title: string;
  /** Read aloud after the title. The page shows them where it likes. */
  readonly spoken?: readonly (string | undefined)[];
  readonly children?: ComponentChildren;
}

/** A child's page begins with one short line, which is read aloud and takes the focus. */
export function Says({ title, spoken = [], children }: SaysProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useReadAloud([title, ...spoken.filter((line) => line !== undefined)], wantsVoice(true));
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <div class="says">
      {children}
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <VoiceButton forChild />
    </div>
  );
}
