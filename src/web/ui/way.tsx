import type { JSX } from 'preact';
import { Icon, type IconSource } from './icon.tsx';
import './way.css';

interface WayProps {
  readonly href: string;
  readonly icon: IconSource;
  /** The name of a colour of the theme. */
  readonly colour: string;
  readonly title: string;
  readonly note: string;
}

/** A card that leads to a view. */
export function Way({ href, icon, colour, title, note }: WayProps): JSX.Element {
  return (
    <a class="card way" href={href}>
      <span class="emblem" style={`--tile:var(--${colour})`}>
        <Icon icon={icon} />
      </span>
      <h2>{title}</h2>
      <p class="muted">{note}</p>
    </a>
  );
}
