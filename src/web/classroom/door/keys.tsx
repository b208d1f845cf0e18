// The nine pictures of a password. Each has a shape of its own, so colour is only a help. Their order is stored.
import type { JSX } from 'preact';
import { formatList } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/class.ts';

/** Each layer is a path and its fill. */
const DRAWINGS = {
  sun: [
    ['M24 3v6M24 39v6M3 24h6M39 24h6M9 9l4 4M35 35l4 4M9 39l4-4M35 13l4-4', 'none'],
    ['M13 24a11 11 0 1 0 22 0 11 11 0 1 0-22 0', '#ffc933'],
  ],
  fish: [
    ['M32 24l12-10v20z', '#ffb938'],
    ['M4 24c8-15 24-15 32 0-8 15-24 15-32 0z', '#ff8540'],
    ['M13 22h.01M20 18q4 6 0 12', 'none'],
  ],
  tree: [
    ['M20 30h8v14h-8z', '#b9784a'],
    ['M14 33a8.5 8.5 0 0 1-1-17 11 11 0 0 1 22 0 8.5 8.5 0 0 1-1 17z', '#4cc474'],
  ],
  heart: [['M24 42C10 32 5 25 5 17c0-12 15-14 19-3 4-11 19-9 19 3 0 8-5 15-19 25z', '#ff6f96']],
  house: [
    ['M9 22h30v21H9z', '#fff3d6'],
    ['M4 23L24 5l20 18z', '#f0563f'],
    ['M19 30h10v13H19z', '#6db9ff'],
  ],
  moon: [['M22 5a19 19 0 1 0 21 24A15.5 15.5 0 0 1 22 5z', '#b9a2ff']],
  boat: [
    ['M22 4v26H8z', '#ffffff'],
    ['M27 11l13 19H27z', '#ffdd6b'],
    ['M4 34h40l-8 10H12z', '#4a9df0'],
  ],
  apple: [
    ['M24 16c9-7 18 0 17 11-1 12-9 19-17 15-8 4-16-3-17-15-1-11 8-18 17-11z', '#f0483f'],
    ['M24 16q0-6-4-10', 'none'],
    ['M25 11q2-8 11-7-1 9-11 7z', '#4cc474'],
  ],
  car: [
    ['M4 35v-9l7-3 5-11h16l6 11 6 3v9z', '#3cbfa4'],
    ['M16 23l3-7h10l4 7z', '#ffffff'],
    ['M9 36a5 5 0 1 0 10 0 5 5 0 1 0-10 0M29 36a5 5 0 1 0 10 0 5 5 0 1 0-10 0', '#625a80'],
  ],
} as const;

export type Key = keyof typeof DRAWINGS;
export const KEYS = Object.keys(DRAWINGS) as Key[];

export const picturesOf = (password: string): string =>
  formatList([...password].map((digit) => text.password.keys[KEYS[Number(digit)]!]));

export function KeyPicture({ name }: { name: Key }): JSX.Element {
  return (
    <svg class="key-picture" viewBox="0 0 48 48" aria-hidden="true">
      {DRAWINGS[name].map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
