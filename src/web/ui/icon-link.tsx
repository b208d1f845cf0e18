import type { JSX } from 'preact';
import { Icon, type IconSource } from './icon.tsx';

export function IconLink({ href, icon, label }: { href: string; icon: IconSource; label: string }): JSX.Element {
  return (
    <a class="icon-button" href={href} title={label} aria-label={label}>
      <Icon icon={icon} />
    </a>
  );
}
