import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';

interface AlertProps {
  /** With nothing to say, nothing is shown. */
  readonly children: ComponentChildren;
  readonly remedy?: { readonly label: string; run(): void } | false;
}

/** What went wrong, shown and spoken. */
export function Alert({ children, remedy }: AlertProps): JSX.Element | null {
  if (!children) return null;
  if (!remedy)
    return (
      <p class="notice error" role="alert">
        {children}
      </p>
    );
  return (
    <div class="notice error row apart">
      <p role="alert">{children}</p>
      <Button look="small" onClick={remedy.run}>
        {remedy.label}
      </Button>
    </div>
  );
}
