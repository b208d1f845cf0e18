import { DIRECTIONS, type Direction, MIXES, type Mix } from '../../puzzle/index.ts';
import { intact, isRecord, stored } from '../platform/stored.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const SCHEMES = ['rows', 'fringe', 'grids', 'columns', 'home'] as const;
export const ANIMATIONS = ['smooth', 'quick', 'off'] as const;

export type Scheme = (typeof SCHEMES)[number];

export interface Settings {
  /** Missing until the player chooses. Until then it is the browser's. */
  readonly language?: string;
  readonly theme: (typeof THEMES)[number];
  readonly scheme: Scheme;
  readonly animation: (typeof ANIMATIONS)[number];
  readonly sound: boolean;
  /** Missing until the player chooses. Until then only a child's own pages speak. */
  readonly readAloud?: boolean;
  /** Play shows slides beside the moves. */
  readonly countsSlides: boolean;
  /** What Start deals. */
  readonly mix: Mix;
  /** Tiles slide as the mouse, or a finger held down, passes over them. */
  readonly hover: boolean;
  /** The physical key (`KeyboardEvent.code`) for each direction. The arrows always work too. */
  readonly moveKeys: Readonly<Record<Direction, string>>;
  /** Keys move the gap instead of the tile. */
  readonly reversed: boolean;
  /** Off, no letter or digit does anything, which speech input needs. */
  readonly letterKeys: boolean;
  /** The player has been told that a pause or a hint ends ranking. */
  readonly knowsPracticeRule: boolean;
  /** The player has been told that the browser may erase what it saved. */
  readonly knowsStorageRisk: boolean;
}

const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  scheme: 'rows',
  animation: 'smooth',
  sound: true,
  countsSlides: false,
  mix: 'full',
  hover: false,
  moveKeys: { U: 'KeyW', L: 'KeyA', D: 'KeyS', R: 'KeyD' },
  reversed: false,
  letterKeys: true,
  knowsPracticeRule: false,
  knowsStorageRisk: false,
};

const CHOICES: Partial<Record<string, readonly unknown[]>> = {
  theme: THEMES,
  scheme: SCHEMES,
  animation: ANIMATIONS,
  mix: MIXES,
};

function isValid(name: string, value: unknown): boolean {
  if (name === 'language') return typeof value === 'string';
  if (name === 'moveKeys') return isRecord(value) && DIRECTIONS.every((key) => typeof value[key] === 'string');
  return CHOICES[name]?.includes(value) ?? typeof value === 'boolean';
}

export const settings = stored<Settings>('settings', {
  version: 1,
  initial: DEFAULT_SETTINGS,
  read(data) {
    intact(isRecord(data));
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(Object.entries(data).filter((entry) => isValid(...entry))) };
  },
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}
