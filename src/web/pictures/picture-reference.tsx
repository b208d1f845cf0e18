import type { JSX } from 'preact';
import type { Size } from '../../puzzle/index.ts';
import { lazy } from '../ui/lazy.tsx';
import { display } from './choice.ts';

const FinishedPicture = lazy(() => import('./finished-picture.tsx'));

export function PictureReference({ size }: { size: Size }): JSX.Element | null {
  return display.value === 'numbers' ? null : <FinishedPicture size={size} />;
}
