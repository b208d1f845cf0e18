import { computed, signal } from '@preact/signals';
import { DISPLAYS, type Display } from '../../api/index.ts';
import { intact, storedForTab } from '../platform/stored.ts';

export interface CataloguePicture {
  readonly kind: 'catalogue';
  readonly id: string;
  readonly title: string;
  readonly credit: string;
  /** Missing in a choice that the first release stored. */
  readonly category?: string;
  /** Relative to the page. */
  readonly url: string;
}

export interface OwnPhoto {
  readonly kind: 'photo';
  readonly id: string;
  /** When it was last cropped, so that a new crop counts as a new picture. */
  readonly croppedAt: number;
}

export type ChosenPicture = CataloguePicture | OwnPhoto;

/** What the gallery shows, and what "Change picture" draws from. */
export type Shelf = 'all' | 'photos' | `category:${string}`;

export interface Choice {
  readonly display: Display;
  readonly shelf: Shelf;
  readonly picture?: ChosenPicture;
  /** The shelf was chosen after the picture, so the next game takes its picture from there. */
  readonly shelfIsNewer?: boolean;
}

export const choice = storedForTab<Choice>('pictures', {
  version: 1,
  initial: { display: 'numbers', shelf: 'all' },
  read(data) {
    const { display, shelf, picture } = data as Choice;
    intact(DISPLAYS.includes(display) && shelf.match(/^(all$|photos$|category:)/));
    const texts = picture?.kind === 'catalogue' ? [picture.title, picture.credit, picture.url] : [];
    intact(picture === undefined || [picture.id, ...texts].every((text) => typeof text === 'string'));
    return data as Choice;
  },
});

export const choose = (change: Partial<Choice>): void => choice.update((current) => ({ ...current, ...change }));

/** The chosen picture could not be loaded. It stays chosen. */
export const givenUp = signal(false);

/** What the player sees on the tiles. */
export const display = computed<Display>(() => (givenUp.value ? 'numbers' : choice.value.display));
