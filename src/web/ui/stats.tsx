import type { ComponentChildren, JSX } from 'preact';

/** One labelled figure, for use inside `<dl class="stats">`. */
export function Stat({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
