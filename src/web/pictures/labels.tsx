// A bundled picture's labels are words of the game. Any other's are the operator's, and are shown as they were typed.

import type { ComponentChildren } from 'preact';
import { OWN_CREDIT } from '../../api/pictures.ts';
import artwork from '../../words/compiled/artwork.ts';
import text from '../../words/compiled/pictures.ts';
import { asTyped } from '../ui/name.tsx';
import type { CataloguePicture, ChosenPicture } from './choice.ts';

const wordFor = (words: Readonly<Record<string, string>>, key: string): string | undefined =>
  Object.hasOwn(words, key) ? words[key] : undefined;

const ownTitle = (picture: ChosenPicture): string | undefined =>
  picture.kind === 'photo' ? text.yourPhoto : wordFor(artwork.titles, picture.id);

export const titleOf = (picture: ChosenPicture): string => ownTitle(picture) ?? (picture as CataloguePicture).title;

export const titleLabel = (picture: ChosenPicture): ComponentChildren => ownTitle(picture) ?? asTyped(titleOf(picture));

export const categoryLabel = (name: string): ComponentChildren => wordFor(artwork.categories, name) ?? asTyped(name);

export function creditLabel(picture: ChosenPicture): ComponentChildren {
  if (picture.kind === 'photo' || !picture.credit) return undefined;
  return ownTitle(picture) && picture.credit !== OWN_CREDIT ? artwork.credit : asTyped(picture.credit);
}
