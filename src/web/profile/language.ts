import { setLanguage, wordsReady } from '../../words/catalogue.ts';
import { languageFor } from '../../words/languages.ts';
import { translate } from '../../words/translation.ts';
import { type Settings, settings } from '../store/kept/settings.ts';
import { chosenLanguage, fetchPack, firstWords } from './first-words.ts';

/** The browser's own variety of a language, such as `es-MX`. Browsers also give tags that `Intl` refuses. */
const regional = (tag: string): string =>
  navigator.languages.find((each) => new RegExp(`^${tag}-([A-Z]{2}|\\d{3})$`).test(each)) ?? tag;

/** Settles when the first view has its words. */
export async function applyLanguage(): Promise<void> {
  const pack = await firstWords;
  if (pack) translate(chosenLanguage, regional(chosenLanguage), pack, () => fetchPack(chosenLanguage, 'rest'));
  else setLanguage('en', regional('en'));
  // A linked board may be faulty, and the words for that come with the rest.
  if (location.search.includes('board=')) await wordsReady();
}

/** What a new player starts with, so that they can read the page and make no noise that was turned off. */
export const settingsInUse = (): Partial<Settings> => ({
  language: languageFor(chosenLanguage),
  sound: settings.value.sound,
});
