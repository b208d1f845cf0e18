import type { JSX } from 'preact';

/** A link or a piece of markup to copy by hand. Focus selects all of it. */
export const CopyField = ({ label, text }: { label: string; text: string }): JSX.Element => (
  <input
    class="input"
    readOnly
    dir="ltr"
    translate={false}
    aria-label={label}
    value={text}
    onFocus={(event) => event.currentTarget.select()}
  />
);
