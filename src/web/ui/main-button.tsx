import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconSource } from './icon.tsx';

interface MainButtonProps {
  readonly icon: IconSource;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
}

/** The one way on. It takes the focus, so that Enter alone carries a keyboard player through. */
export function MainButton({ icon, label, onClick, disabled }: MainButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current!.focus({ preventScroll: true }), []);
  return (
    <button
      ref={button}
      type="button"
      class="button primary large main-button"
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {label}
      <Icon icon={icon} />
    </button>
  );
}
