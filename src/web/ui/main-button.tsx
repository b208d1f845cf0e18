import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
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
    <Button ref={button} look="primary large main-button" disabled={disabled} onClick={onClick}>
      {label}
      <Icon icon={icon} />
    </Button>
  );
}
