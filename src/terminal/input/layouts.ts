import { plainDigits } from '../../puzzle/index.ts';
import { language } from '../../words/catalogue.ts';
import type { Key } from './keys.ts';

/** The game's letters, and what the same keys type on a Russian, a Ukrainian and an Arabic keyboard. */
const LETTERS = 'lrudehsynvq?';
const LAYOUTS = ['дкгвурынтмй', 'дкгвурінтмй', 'مقعيثاسغىرض؟'];

/** Lets a player in another language play without switching keyboards. In English, a stray letter still brings up help. */
export function usKey(key: Key): Key {
  if (language() === 'en') return key;
  const place = LAYOUTS.map((layout) => [...layout].indexOf(key.toLowerCase())).find((index) => index >= 0);
  return place === undefined ? plainDigits(key) : LETTERS[place]!;
}
