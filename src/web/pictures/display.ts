// The first view loads this file, so all the work is left to chosen-cut.ts, which loads once a picture is wanted.
import { signal } from '@preact/signals';
import type { Size } from '../../puzzle/index.ts';
import { wordsReady } from '../../words/catalogue.ts';
import text from '../../words/compiled/picture-button.ts';
import type { Skin } from '../board/board-view.tsx';
import { toast } from '../ui/toast.tsx';
import { BLANK } from './blank.ts';
import { choice, display, givenUp } from './choice.ts';

export { display };

const chosen = signal<typeof import('./chosen-cut.ts') | undefined>(undefined);

async function loadCode(): Promise<void> {
  try {
    [chosen.value] = await Promise.all([import('./chosen-cut.ts'), wordsReady()]);
  } catch {
    givenUp.value = true;
    toast(text.unavailable);
  }
}

/** The player's chosen picture, if any. Signals read here redraw the board. */
export function skinFor(size: Size): Skin | undefined {
  if (display.value === 'numbers') return undefined;
  if (!chosen.value) void loadCode();
  const { url, numbered } = chosen.value?.cuttingFor(size).cut.value ?? BLANK;
  return { url, numbered: display.value === 'both' ? 'all' : numbered };
}

/** For a new game. Never rejects, and settles once `skinFor(size)` is ready or the picture has been given up. */
export async function whenPictureReady(size: Size): Promise<void> {
  if (choice.value.display === 'numbers') return;
  await loadCode();
  await chosen.value?.prepareGame(size);
}
