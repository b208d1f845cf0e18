import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { Icon, type IconSource } from './icon.tsx';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'disabled' | 'children'> {
  /** Its classes besides `button`, such as `primary large`. */
  readonly look?: string;
  readonly icon?: IconSource;
  /** Makes it a link. */
  readonly href?: string;
  /** A disabled or busy button does nothing, but stays focusable, so that a keyboard user keeps their place. */
  readonly disabled?: boolean;
  readonly busy?: boolean;
  readonly opensDialog?: boolean;
  readonly children?: ComponentChildren;
}

/** This also keeps Enter in a field from sending its form. */
const ignore = (event: Event): void => event.preventDefault();

function Control({ look, icon, disabled, busy, opensDialog, onClick, children, ...rest }: ButtonProps): JSX.Element {
  const Element = (rest.href ? 'a' : 'button') as 'button';
  return (
    <Element
      type={rest.href ? undefined : 'button'}
      class={look}
      aria-disabled={disabled || busy}
      aria-busy={busy}
      aria-haspopup={opensDialog ? 'dialog' : undefined}
      onClick={disabled || busy ? ignore : onClick}
      {...rest}
    >
      {icon && <Icon icon={icon} />}
      {children}
    </Element>
  );
}

export const Button = (props: ButtonProps): JSX.Element => <Control {...props} look={`button ${props.look ?? ''}`} />;

interface IconButtonProps extends ButtonProps {
  readonly label: string;
  /** Shows the label under the icon. */
  readonly captioned?: boolean;
}

export function IconButton({ label, captioned, look = '', ...rest }: IconButtonProps): JSX.Element {
  return captioned ? (
    <Button {...rest} look={`captioned ${look}`}>
      {label}
    </Button>
  ) : (
    <Control {...rest} look={`icon-button ${look}`} title={label} aria-label={label} />
  );
}
