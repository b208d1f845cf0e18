import { type ReadonlySignal, signal } from '@preact/signals';
import type { Display } from '../../api/index.ts';
import type { Size } from '../../puzzle/index.ts';
import type { Skin } from '../board/board-view.tsx';

/** What the player sees on the tiles. */
export const display: ReadonlySignal<Display> = signal('numbers');

/** Called while the board renders, at every move: it must be cheap. Signals read here redraw the board. */
export function skinFor(_size: Size): Skin | undefined {
  return undefined;
}

/** Never rejects. Settles once `skinFor(size)` is ready, or the picture has been given up. */
export async function whenPictureReady(_size: Size): Promise<void> {}
