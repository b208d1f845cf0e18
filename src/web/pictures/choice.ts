import { computed, signal } from '@preact/signals';
import type { Display } from '../../api/index.ts';
import { type Choice, choice } from '../store/kept/pictures.ts';

export {
  type CataloguePicture,
  type ChosenPicture,
  choice,
  type OwnPhoto,
  type Shelf,
} from '../store/kept/pictures.ts';

export const choose = (change: Partial<Choice>): void => void choice.update((current) => ({ ...current, ...change }));

/** The chosen picture could not be loaded. It stays chosen. */
export const givenUp = signal(false);

/** What the player sees on the tiles. */
export const display = computed<Display>(() => (givenUp.value ? 'numbers' : choice.value.display));
