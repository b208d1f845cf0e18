import type { JSX } from 'preact';
import type { Size } from '../../puzzle/index.ts';

export function PictureButton(_props: { size: Size }): JSX.Element | null {
  return null;
}
