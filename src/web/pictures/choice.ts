import { DISPLAYS, type Display } from '../../api/index.ts';
import { intact, isRecord, stored } from '../platform/stored.ts';

export interface CataloguePicture {
  readonly kind: 'catalogue';
  readonly id: string;
  readonly title: string;
  readonly credit: string;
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
}

function isPicture(data: unknown): boolean {
  if (!isRecord(data) || typeof data.id !== 'string') return false;
  if (data.kind === 'photo') return typeof data.croppedAt === 'number';
  return data.kind === 'catalogue' && [data.title, data.credit, data.url].every((field) => typeof field === 'string');
}

export const choice = stored<Choice>('pictures', {
  version: 1,
  initial: { display: 'numbers', shelf: 'all' },
  read(data) {
    intact(isRecord(data) && DISPLAYS.includes(data.display as Display));
    intact(typeof data.shelf === 'string' && /^(all$|photos$|category:)/.test(data.shelf));
    intact(data.picture === undefined || isPicture(data.picture));
    return data as unknown as Choice;
  },
});

export const choose = (change: Partial<Choice>): void => choice.update((current) => ({ ...current, ...change }));
