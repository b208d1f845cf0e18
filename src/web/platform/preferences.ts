// How a board looks, sounds and takes input. It is apart from the stores, because an embedded puzzle has none.
import type { Direction } from '../../puzzle/index.ts';

export const SCHEMES = ['rows', 'fringe', 'grids', 'columns', 'home'] as const;

export type Scheme = (typeof SCHEMES)[number];

export interface Preferences {
  readonly scheme: Scheme;
  readonly sound: boolean;
  /** Tiles slide as the mouse, or a finger held down, passes over them. */
  readonly hover: boolean;
  /** The physical key (`KeyboardEvent.code`) for each direction. The arrows always work too. */
  readonly moveKeys: Readonly<Record<Direction, string>>;
  /** Keys move the gap instead of the tile. */
  readonly reversed: boolean;
  /** Off, no letter or digit does anything, which speech input needs. */
  readonly letterKeys: boolean;
}

export const USUAL: Preferences = {
  scheme: 'rows',
  sound: true,
  hover: false,
  moveKeys: { U: 'KeyW', L: 'KeyA', D: 'KeyS', R: 'KeyD' },
  reversed: false,
  letterKeys: true,
};

let source = { value: USUAL };

/** Called once, as the page starts. */
export function takePreferencesFrom(chosen: { readonly value: Preferences }): void {
  source = chosen;
}

/** Inside a component or an effect, this subscribes to them. */
export const preferences = (): Preferences => source.value;

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
