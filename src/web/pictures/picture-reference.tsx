import type { JSX } from 'preact';
import type { Size } from '../../puzzle/index.ts';

export function PictureReference(_props: { size: Size }): JSX.Element | null {
  return null;
}
