import type { JSX } from 'preact';

/** Stroked paths on a 24-unit square. */
const ICONS = {
  tiles: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4z',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5.5 4 6M17 6h3.5c0 4-1.5 5.5-4 6M12 15v5M8 20h8',
  more: 'M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  settings: 'M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5',
  undo: 'M8 4L3 9l5 5M3 9h11.5a5.5 5.5 0 0 1 0 11H10',
  reset: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4.5v15L19 12z',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  picture: 'M3 5h18v14H3zM3 16l5-5 6 6 3-3 4 4M16 9h.01',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 7',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  first: 'M6 5v14M18 5l-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  star: 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1 6.4-5.5-3-5.5 3 1-6.4L3 9.7l6.2-.9z',
} as const;

export type IconName = keyof typeof ICONS;

/** One of the common icons, or a path of a feature's own in the same style. */
export type IconSource = IconName | { readonly path: string };

/** These point along the reading direction. */
const MIRRORED: readonly IconSource[] = ['back', 'next', 'first', 'last', 'undo'];

export function Icon({ icon }: { icon: IconSource }): JSX.Element {
  return (
    <svg class={MIRRORED.includes(icon) ? 'icon mirrored' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof icon === 'string' ? ICONS[icon] : icon.path} />
    </svg>
  );
}
