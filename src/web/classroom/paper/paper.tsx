import type { ComponentChildren, JSX } from 'preact';
import text from '../../../words/compiled/term.ts';
import { Button } from '../../ui/button.tsx';
import { asTyped } from '../../ui/name.tsx';
import { PRINTER } from '../teacher/icons.ts';
import './paper.css';

interface PaperProps {
  readonly title: string;
  readonly back: JSX.Element;
  /** For the screen alone. */
  readonly note?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Sheets as they will print, on A4 or Letter. */
export function Paper({ title, back, note, children }: PaperProps): JSX.Element {
  return (
    <div class="paper stack">
      <div class="row apart">
        {back}
        <h1>{title}</h1>
        <Button look="primary" icon={PRINTER} onClick={() => print()}>
          {text.print}
        </Button>
      </div>
      {note}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="sheets" aria-label={title} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}

interface SheetProps {
  readonly title: string;
  readonly aside: ComponentChildren;
  readonly children: ComponentChildren;
}

/** It starts a new page, and may run on to more. */
export const Sheet = ({ title, aside, children }: SheetProps): JSX.Element => (
  <div class="sheet">
    <div class="sheet-head">
      <h2>{asTyped(title)}</h2>
      <p>{aside}</p>
    </div>
    {children}
  </div>
);
